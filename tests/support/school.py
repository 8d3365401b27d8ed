"""A pupil of the school, who talks to the server as the page does."""

import uuid

from msgspec import to_builtins

from feltside.lab.school.course import TAUGHT
from feltside.lab.school.exercise import LessonDraw
from feltside.lab.school.setting import set_test
from tests.support.server import accepted


class Pupil:
    def __init__(self, server, profile=None):
        self.server, self.profile = server, profile or uuid.uuid4().hex

    def attempt(self, path, **body):
        headers = {"Authorization": f"Bearer {self.profile}"}
        method = "POST" if body else "GET"
        url = f"/api/profile{path}"
        return self.server.http.request(method, url, headers=headers, json=body or None)

    def ask(self, path, **body):
        return accepted(self.attempt(path, **body))

    def counts(self):
        """Says that they play what the school teaches."""
        self.ask("/strategy", strategy=to_builtins(TAUGHT))
        return self

    def take_test(self, lesson, wrong=0, seed=1):
        answers = []
        for number, each in enumerate(set_test(LessonDraw(lesson, seed))):
            right = each.accepted[0] if each.accepted else each.answer
            others = [o.value for o in each.question.options if o.value not in each.accepted]
            answers.append([*others, "99"][0] if number < wrong else right)
        return self.ask("/school/test", lesson=lesson, seed=seed, answers=answers)

    @property
    def passed(self):
        return [each["id"] for each in self.ask("/school")["lessons"] if each["passed"]]
