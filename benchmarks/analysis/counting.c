/* plain.c with a Hi-Lo count, bets of 1, 2, 4, 8 and index plays: the yardstick for counting.
 * Usage: counting ROUNDS CHART [CELL INDEX PLAYS]..., where CELL is a place in the chart, or 0 for
 * insurance, and PLAYS the letters for at or above the index, and below it. Prints the units won
 * per 100 rounds and the CPU seconds taken. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIZE = 312, CUT = 234, HARD = 0, SOFT = 22, PAIR = 44, CELLS = 550 };

static const int tags[] = {0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1};
static uint8_t shoe[SIZE];
static int dealt = SIZE, running, indices[CELLS];
static uint64_t counter;
static const char *chart, *plays[CELLS];

static int draw(void) {
    uint64_t bits = counter += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    int picked = dealt + (int)((bits >> 32) * (uint64_t)(SIZE - dealt) >> 32);
    uint8_t card = shoe[picked];
    shoe[picked] = shoe[dealt];
    running += tags[card];
    return shoe[dealt++] = card;
}

static int points(int hard, int ace) { return ace && hard <= 11 ? hard + 10 : hard; }

static char play_for(int cell, int hole) {
    if (!plays[cell]) return chart[cell];
    return plays[cell][52 * (running - tags[hole]) < indices[cell] * (SIZE - dealt + 1)];
}

static double play_round(void) {
    int first = draw(), up = draw(), second = draw(), hole = draw();
    int natural = points(first + second, first == 1 || second == 1) == 21;
    int dealer = up + hole, dealer_ace = up == 1 || hole == 1;
    int insured = up == 1 && play_for(0, hole) == 'I';
    if (points(dealer, dealer_ace) == 21) return insured - !natural;
    if (natural) return 1.5 - 0.5 * insured;

    int totals[4], stakes[4], hands = 1, live = 0;
    for (int hand = 0; hand < hands; hand++) {
        if (hand) second = draw();
        while (second == first && hands < (first == 1 ? 2 : 4) &&
               play_for((PAIR + first) * 10 + up - 1, hole) == 'P') {
            hands++;
            second = draw();
        }
        int hard = first + second, ace = first == 1 || second == 1, cards = 2, stake = 1;
        while (stake == 1 && hard < 21 && !(first == 1 && hands > 1)) {
            int total = points(hard, ace);
            char play = play_for(((total > hard ? SOFT : HARD) + total) * 10 + up - 1, hole);
            if (play == 'S' || (play == 'd' && cards > 2)) break;
            if (play != 'H' && cards == 2) stake = 2;
            int card = draw();
            hard += card, ace |= card == 1, cards++;
        }
        totals[hand] = points(hard, ace), stakes[hand] = stake, live |= hard <= 21;
    }
    while (live && points(dealer, dealer_ace) < 17) {
        int card = draw();
        dealer += card, dealer_ace |= card == 1;
    }
    int to_beat = dealer > 21 ? 0 : points(dealer, dealer_ace), won = 0;
    for (int hand = 0; hand < hands; hand++) {
        if (totals[hand] > 21 || totals[hand] < to_beat) won -= stakes[hand];
        else if (totals[hand] > to_beat) won += stakes[hand];
    }
    return won - 0.5 * insured;
}

int main(int count, char **arguments) {
    if (count < 3 || count % 3) return 2;
    long rounds = atol(arguments[1]);
    chart = arguments[2];
    for (int at = 3; at < count; at += 3) {
        int cell = atoi(arguments[at]);
        indices[cell] = atoi(arguments[at + 1]), plays[cell] = arguments[at + 2];
    }
    for (int place = 0; place < SIZE; place++) shoe[place] = place % 13 < 9 ? place % 13 + 1 : 10;
    double won = 0;
    clock_t began = clock();
    for (long round = 0; round < rounds; round++) {
        if (dealt >= CUT) dealt = running = 0;
        int true_count = 52 * running / (SIZE - dealt);
        int bet = true_count < 2 ? 1 : true_count > 3 ? 8 : 1 << (true_count - 1);
        won += bet * play_round();
    }
    printf("%f %f\n", 100 * won / rounds, (double)(clock() - began) / CLOCKS_PER_SEC);
    return 0;
}
