"""A guide put into words: what `kockice guide` and the HTTP API give."""

from kockice.coach.study.guide.guide import Guide
from kockice.coach.study.guide.topic import Topic
from kockice.words.catalogue import Words
from kockice.words.handout import Chapter, Handout, Principle, ShownThrow
from kockice.words.rulebook import rulebook


def handout(guide: Guide, words: Words) -> Handout:
    return Handout(
        title=words("guide-title-of", game=guide.rules.name),
        exact=guide.exact,
        agreed=rulebook(guide.rules, words).agreed,
        method=" ".join(map(words.say, guide.method)),
        chapters=[_chapter(topic, words) for topic in guide.topics],
    )


def _chapter(topic: Topic, words: Words) -> Chapter:
    return Chapter(
        topic.id,
        words.say(topic.heading),
        " ".join(map(words.say, topic.claims)),
        [[words.say(cell).replace("\n", "") for cell in row] for row in topic.table],
        [ShownThrow(dice, words.say(said)) for dice, said in topic.throws],
        [Principle(kind, words(f"principle-{kind}")) for kind in topic.principles],
    )
