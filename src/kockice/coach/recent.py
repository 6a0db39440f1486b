"""Answers that took long, kept in memory. Unlike `lru_cache`, it can be asked without working."""

from threading import Lock
from typing import Generic, TypeVar

Question = TypeVar("Question")
Answer = TypeVar("Answer")


class Recent(Generic[Question, Answer]):
    def __init__(self, most: int) -> None:
        self._most, self._answers, self._lock = most, dict[Question, Answer](), Lock()

    def get(self, question: Question) -> Answer | None:
        answer = self._answers.get(question)
        return None if answer is None else self.keep(question, answer)

    def keep(self, question: Question, answer: Answer) -> Answer:
        """The one longest unasked makes room."""
        with self._lock:
            self._answers.pop(question, None)
            self._answers[question] = answer
            if len(self._answers) > self._most:
                del self._answers[next(iter(self._answers))]
        return answer
