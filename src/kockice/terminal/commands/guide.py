"""`kockice guide`: one sheet of strategy, on the screen or to print."""

from dataclasses import asdict
from pathlib import Path

import click
from rich.table import Column, Table

from kockice.rules.ruleset import Rules
from kockice.terminal.arguments import options
from kockice.terminal.commands.advise import prepare
from kockice.terminal.commands.sheet import write_pdf
from kockice.terminal.drawing.pips import dice_in_a_line
from kockice.terminal.drawing.screen import Screen
from kockice.words.handout import Chapter


@options.command()
@options.with_rules
@click.option("-o", "--output", metavar="FILE", callback=options.as_path, help="guide-help-output")
@options.json_option
def guide(screen: Screen, rules: Rules, output: Path | None, as_json: bool) -> None:
    from kockice.answers.guide import handout
    from kockice.coach.study.guide.guide import guide_of

    prepare(screen, rules)
    with screen.progress(screen.words("guide-working")) as report:
        worded = handout(guide_of(rules, lambda share: report(share, 1)), screen.words)
    if output:
        from kockice.paper.guide import guide_pdf

        write_pdf(output, guide_pdf(worded))
    if as_json:
        screen.json(asdict(worded))
    elif not output:
        screen.line(worded.title, "bold underline")
        screen.show(*worded.agreed, worded.method)
        for chapter in worded.chapters:
            _show(screen, chapter)
    elif output.is_file():
        screen.say("guide-written", path=str(output))


def _show(screen: Screen, chapter: Chapter) -> None:
    screen.line()
    screen.line(chapter.heading, "bold")
    screen.show(chapter.text)
    if chapter.principles:
        screen.terms(("-", principle.text) for principle in chapter.principles)
    if chapter.table:
        (first, *heads), *rows = chapter.table
        figures = [Column(head, justify="right", overflow="fold") for head in heads]
        table = Table(first, *figures, box=None, pad_edge=False, collapse_padding=len(heads) > 6)
        for row in rows:
            table.add_row(*row)
        screen.show(table)
    if chapter.throws:
        throws = Table.grid(Column(no_wrap=True), Column(), padding=(0, 2))
        for throw in chapter.throws:
            throws.add_row(dice_in_a_line(throw.dice, (), len(throw.dice)), throw.text)
        screen.show(throws)
