"""`play` at a keyboard."""

import contextlib
import os
import signal
import subprocess

import pytest

from tests.helpers.support import COMMAND, environment

pty = pytest.importorskip("pty", reason="needs a Unix terminal")
PROMPT = b"\n> "
UP = "\x1b[A"
END_OF_INPUT = "\x04"


class Terminal:
    def __init__(self, folder):
        self.keys, screen = pty.openpty()
        self.process = subprocess.Popen(
            [*COMMAND, "play", "TERXN-FJNZT"],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            cwd=folder,
            env=environment(TERM="dumb"),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it
        )
        os.close(screen)
        self.until_the_prompt()

    def until_the_prompt(self):
        shown = b""
        while not shown.endswith(PROMPT):
            shown += os.read(self.keys, 4096)
        return shown.decode()

    def press(self, keys):
        os.write(self.keys, keys.encode())

    def status_after_ctrl_c(self):
        """Readline misses a signal that comes just before it waits for a key."""
        for _ in range(30):
            self.process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                return self.process.wait(timeout=2)
        return None

    def answer_to(self, keys):
        self.press(keys)
        return self.until_the_prompt()


@pytest.fixture
def terminal(tmp_path):
    opened = Terminal(tmp_path)
    yield opened
    opened.process.kill()
    opened.process.wait()
    os.close(opened.keys)


def test_an_earlier_line_can_be_recalled_and_edited(terminal):
    pytest.importorskip("readline")
    terminal.answer_to("KS to cell\n")
    assert "KS cell -> center" in terminal.answer_to(f"{UP}\b\bnter\n")


@pytest.mark.parametrize("keys", ["quit\n", END_OF_INPUT])
def test_unsaved_moves_are_not_left_without_a_warning(terminal, keys):
    terminal.answer_to("KS to cell\n")
    assert "not saved" in terminal.answer_to(keys)
    terminal.press(keys)
    assert terminal.process.wait(timeout=60) == 0


def test_a_saved_game_is_left_at_once(terminal, tmp_path):
    terminal.answer_to("KS to cell\n")
    assert "Saved" in terminal.answer_to("save mine.txt\n")
    assert terminal.status_after_ctrl_c() == 130
    assert "KS 10 -> cell" in (tmp_path / "mine.txt").read_text()
