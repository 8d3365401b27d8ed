"""The measure that the screens are held to can fail, in each way that it claims to."""

import pytest

from tests.support.layout import SIZES, faults_at_each_size, measure

STYLE = """<style>
  body { margin: 0; font: 16px sans-serif }
  button { width: 60px; height: 44px; font: inherit }
  .card { display: block; width: 40px; height: 56px }
  .window { width: 100px; height: 30px; overflow: hidden; white-space: nowrap }
</style>"""
LONG = "Bartholomew Featherstonehaugh"


def faults(page, html, **options):
    page.set_viewport_size(SIZES["short phone"])
    page.set_content(f"<!doctype html>{STYLE}{html}")
    return measure(page, ".seat", **options).faults()


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        (
            '<p class="seat">Ann</p><button style="margin-top: -30px; display: block">Hit</button>',
            'overlap: seat "Ann" / button "Hit"',
        ),
        ('<p style="margin-top: 550px">Bankroll</p>', 'off screen: p "Bankroll"'),
        ('<i class="card" style="margin-left: 350px"></i>', 'off screen: card ""'),
        (f'<p class="window">{LONG}</p>', f'cut off: window "{LONG}"'),
        ('<div class="window"><button></button></div>', 'cut off: button ""'),
        ('<i class="card" style="transform: scale(0.5)"></i>', 'small card: card "" is 20.0 px'),
        ('<p style="font-size: 9px">Ann</p>', 'small text: p "Ann" is 9.0 px'),
        (
            '<svg viewBox="0 0 200 200" width="100"><text y="50">Ann</text></svg>',
            'small text: text "Ann" is 8.0 px',
        ),
        ('<button style="height: 30px">Hit</button>', 'small target: button "Hit" is 30.0 px'),
    ],
)
def test_each_fault_is_found_and_named(page, html, fault):
    assert faults(page, html) == [fault]


def test_what_is_nested_hidden_or_shortened_on_purpose_is_no_fault(page):
    html = f"""<div class="seat"><button>Hit</button><i class="card"></i></div>
      <p class="window" style="text-overflow: ellipsis">{LONG}</p>
      <p style="font-size: 5px; visibility: hidden">Hidden</p>
      <p class="print" style="font-size: 5px">Decoration</p>"""
    assert faults(page, html, ignore=".print") == []


def test_a_list_may_scroll_only_when_allowed_to(page):
    html = """<div style="height: 50px; overflow-y: auto"><p style="margin-top: 90px">Dan</p></div>
      <p style="margin-top: 600px">Eve</p>"""
    assert faults(page, html) == ['off screen: p "Eve"', 'cut off: p "Dan"']
    assert faults(page, html, scrolls=True) == []


def test_faults_are_listed_under_the_sizes_that_have_them(page):
    faults(page, '<p style="margin-top: 600px">Eve</p>')
    assert list(faults_at_each_size(page)) == ["short phone", "sideways"]
