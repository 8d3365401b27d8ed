/* The default rules as anyone would first write them in C: the simulator's yardstick.
 * Usage: plain ROUNDS CHART, where CHART is the letters from plain_loop.py. Prints the house edge
 * in percent and the CPU seconds taken. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SIZE = 312, CUT = 234, HARD = 0, SOFT = 22, PAIR = 44 };

static uint8_t shoe[SIZE];
static int dealt = SIZE;
static uint64_t counter;
static const char *chart;

static int draw(void) {
    uint64_t bits = counter += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    int picked = dealt + (int)((bits >> 32) * (uint64_t)(SIZE - dealt) >> 32);
    uint8_t card = shoe[picked];
    shoe[picked] = shoe[dealt];
    return shoe[dealt++] = card;
}

static int points(int hard, int ace) { return ace && hard <= 11 ? hard + 10 : hard; }

static double play_round(void) {
    if (dealt >= CUT) dealt = 0;
    int first = draw(), up = draw(), second = draw(), hole = draw();
    int natural = points(first + second, first == 1 || second == 1) == 21;
    int dealer = up + hole, dealer_ace = up == 1 || hole == 1;
    if (points(dealer, dealer_ace) == 21) return natural ? 0 : -1;
    if (natural) return 1.5;

    int totals[4], stakes[4], hands = 1, live = 0;
    for (int hand = 0; hand < hands; hand++) {
        if (hand) second = draw();
        while (second == first && hands < (first == 1 ? 2 : 4) &&
               chart[(PAIR + first) * 10 + up - 1] == 'P') {
            hands++;
            second = draw();
        }
        int hard = first + second, ace = first == 1 || second == 1, cards = 2, stake = 1;
        while (stake == 1 && hard < 21 && !(first == 1 && hands > 1)) {
            int total = points(hard, ace);
            char play = chart[((total > hard ? SOFT : HARD) + total) * 10 + up - 1];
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
    return won;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    long rounds = atol(arguments[1]);
    chart = arguments[2];
    for (int place = 0; place < SIZE; place++) shoe[place] = place % 13 < 9 ? place % 13 + 1 : 10;
    double won = 0;
    clock_t began = clock();
    for (long round = 0; round < rounds; round++) won += play_round();
    printf("%f %f\n", -100 * won / rounds, (double)(clock() - began) / CLOCKS_PER_SEC);
    return 0;
}
