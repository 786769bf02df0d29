"""The terminal: results on standard output, and progress, notices and errors on standard error."""

import codecs
import contextlib
import io
import json
import logging
import os
import sys
import threading
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, cast

import click

from pnp._notices import Notice
from pnp._printable import Styled, printable
from pnp.text.figures import system_reason
from pnp_engine.core.cache import PROGRESS_LOG
from pnp_engine.core.errors import BadInput, Unmet
from pnp_engine.core.messages import Message
from pnp_engine.core.words import counted

if TYPE_CHECKING:
    from pnp.jobs.files import Written
    from pnp.text.speaker import Speaker

UNMET, BAD_INPUT, INTERRUPTED = 1, 2, 130
# What a shell reports for a program that a closed pipe stopped.
_PIPE_CLOSED = 141
_PLAIN_SIGNS = {"–": "-", "—": "-", "−": "-", "×": "x", "·": "|", "“": '"', "”": '"', "‘": "'", "’": "'", "±": "+/-"}
_speaker: "ContextVar[Speaker | None]" = ContextVar("speaker", default=None)


def speak(language: str) -> "Speaker":
    """From here to the command's end, messages are in this language, errors and notices too."""
    from pnp.text.speaker import speaker_for

    _speaker.set(speaker := replace(speaker_for(language), isolates=False))
    return speaker


def _worded(words: str | Message) -> str:
    return speaker.say(words) if isinstance(words, Message) and (speaker := _speaker.get()) else str(words)


# The streams are named, since click would otherwise send UTF-8 to a terminal that says it is ASCII.
def show(*lines: str | Message) -> None:
    click.echo(_screened(lines), sys.stdout)


def say(*lines: str | Message) -> None:
    click.echo(_screened(lines), sys.stderr)


def show_text(text: str) -> None:
    """A text whose line breaks are all our own."""
    show(*text.split("\n"))


def _screened(lines: Iterable[str | Message]) -> str:
    """All that reaches the terminal passes here. A message has escaped its figures, and a styled line its text."""
    return "\n".join(_worded(line) if isinstance(line, Message | Styled) else printable(line) for line in lines)


def print_json(data: object) -> None:
    show_text(json.dumps(data, indent=2))


def print_written(files: Iterable["Written"], next_step: str) -> None:
    files = list(files)
    width = max(len(printable(file.path)) for file in files)
    for file in files:
        sheets = f"{counted(file.sheets, 'sheet')} of {file.paper}" if file.sheets else ""
        show(f"Wrote {printable(file.path):<{width}}  {sheets}".rstrip())
    show(f"Next: {next_step}")


class _Bar:
    """Shown on a terminal from the first step to the last. Bars that are under way at once share one display."""

    _display: ClassVar[Any] = None
    _lock = threading.RLock()

    def __init__(self, label: str | Message) -> None:
        self._label, self._task = label, None

    @classmethod
    def is_possible(cls) -> bool:
        # While bars are shown, standard error is a stand-in that writes above them.
        return bool(cls._display) or sys.stderr.isatty()

    def report(self, done: int, total: int) -> None:
        with self._lock:
            if not _Bar._display:
                from rich.console import Console
                from rich.progress import Progress

                _Bar._display = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
                _Bar._display.start()
            if self._task is None:
                self._task = _Bar._display.add_task(_worded(self._label))
            _Bar._display.update(self._task, completed=done, total=total)
            # What follows the last step, such as a notice, needs the line.
            if done >= total:
                self.close()

    def close(self) -> None:
        with self._lock:
            if self._task is None:
                return
            if len(_Bar._display.tasks) > 1:
                _Bar._display.remove_task(self._task)
            else:
                _Bar._display.stop()
                _Bar._display = None
            self._task = None


@contextlib.contextmanager
def progress_bar(label: str | Message) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and one line elsewhere. Nothing at all is shown if no progress is reported."""
    started = False

    def report(done: int, total: int) -> None:
        nonlocal started
        if _Bar.is_possible():
            bar.report(done, total)
        elif not started:
            say(f"{_worded(label)}...")
        started = True

    with contextlib.closing(_Bar(label)) as bar:
        yield report


def _plain(error: UnicodeError) -> tuple[str, int]:
    """For terminals that lack a character: the nearest ASCII, or else a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    letters = (
        _PLAIN_SIGNS.get(one) or unicodedata.normalize("NFKD", one)[0] for one in error.object[error.start : error.end]
    )
    return "".join(one if one.isascii() else "?" for one in letters), error.end


class _EngineMessages(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.bar = _Bar(Message("Compiling"))

    def emit(self, record: logging.LogRecord) -> None:
        if record.name != PROGRESS_LOG:
            say(record.msg if isinstance(record.msg, Message) else record.getMessage())
        elif _Bar.is_possible():
            self.bar.report(*cast(tuple[int, int], record.args))


@contextlib.contextmanager
def reported() -> Iterator[None]:
    """Runs a command so that notices are shown once, and every foreseeable failure is one message and a status."""
    codecs.register_error("pnp-plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pnp-plain")
    shown: set[str] = set()

    def show(message: Warning | str, category: type[Warning], *_: object, **__: object) -> None:
        if issubclass(category, Notice) and str(message) not in shown:
            shown.add(str(message))
            say(Message("Note: {notice}", notice=message.args[0] if isinstance(message, Warning) else message))

    log, handler = logging.getLogger("pnp_engine"), _EngineMessages()
    log.setLevel(logging.INFO)
    logging.getLogger(PROGRESS_LOG).setLevel(logging.DEBUG)
    log.addHandler(handler)
    english = _speaker.set(None)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", Notice)
            warnings.showwarning = show
            yield
    except click.ClickException as error:
        # Click shows it, and quotes some of what was typed as it stands.
        if not isinstance(error, click.exceptions.NoArgsIsHelpError):
            vars(error)["message"] = printable(error.message)
        raise
    except BadInput as error:
        _refuse(*error.messages)
    except Unmet as error:
        _stop(UNMET, *error.messages)
    except KeyboardInterrupt:
        _stop_as_asked()
    except BrokenPipeError:
        _silence_output()
        sys.exit(_PIPE_CLOSED)
    except OSError as error:
        _silence_output()
        reason = system_reason(error)
        if error.filename:
            _refuse(Message("{reason}: {path}.", reason=reason, path=error.filename))
        _refuse(Message("{reason}.", reason=reason))
    except UnicodeEncodeError:
        _refuse(Message("a name holds bytes that are not text in your terminal's encoding. Rename it."))
    except MemoryError:
        _refuse(Message("the computer ran out of memory. Close other programs, or ask for less."))
    except (ImportError, RuntimeError) as error:
        # Ctrl-C while a library loads can come out as one of these.
        if not isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            raise
        _stop_as_asked()
    finally:
        _speaker.reset(english)
        log.removeHandler(handler)
        handler.bar.close()


def _stop_as_asked() -> NoReturn:
    say("")
    _stop(INTERRUPTED, Message("Stopped. No file was left half written."))


def _refuse(*mistakes: Message) -> NoReturn:
    _stop(BAD_INPUT, *(Message("Error: {mistake}", mistake=mistake) for mistake in mistakes))


def _stop(status: int, *messages: Message) -> NoReturn:
    say(*messages)
    sys.exit(status)


def _silence_output() -> None:
    """Python flushes standard output once more as it exits, and would report the same failure with a traceback."""
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
