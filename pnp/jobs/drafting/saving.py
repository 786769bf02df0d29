"""When a draft is written to its file. A file that works is not replaced by one that does not, unless that is asked."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from pnp.jobs.library import Conflict, Library, Missing
from pnp.variant.decoding import MAX_BYTES
from pnp.variant.draft import Draft
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message, spell

# "bundled" is unchanged and has no file yet, and "held" waits for its mistakes to be mended.
State: TypeAlias = Literal["bundled", "saved", "held", "conflict", "refused"]


@dataclass(frozen=True)
class Sheet:
    """A draft, and how it stands with its file."""

    ref: str
    # Of the file that the draft was made from.
    version: str
    draft: Draft
    state: State
    # Why the file could not be read or written.
    trouble: tuple[Message, ...] = ()

    @property
    def is_kept(self) -> bool:
        """Whether its ref names just this draft."""
        return self.state in ("bundled", "saved")


def draft_of(library: Library, ref: str, text: str) -> Draft:
    return Draft(text, library.path(ref if library.is_own(ref) else f"{_own_name(ref)}.toml"))


def _own_name(bundled: str) -> str:
    return f"my-{bundled}"


def opened(library: Library, ref: str) -> Sheet:
    """A bundled variant opens as the file that would extend it."""
    if not library.is_own(ref):
        text = f"format = {library.load(ref).format}\nextends = {spell(ref)}\n"
        return Sheet(ref, "", draft_of(library, ref, text), "bundled")
    try:
        text, version = library.read(ref)
    except Missing:
        raise
    except BadInput as error:
        if (legible := _legible(library, ref)) is None:
            raise
        # With no version it can only be saved as a copy, so the bytes that could not be read are kept.
        return Sheet(ref, "", draft_of(library, ref, legible), "refused", error.messages)
    return Sheet(ref, version, draft_of(library, ref, text), "saved")


def _legible(library: Library, ref: str) -> str | None:
    """What can be made out of a text file in an unknown encoding."""
    try:
        with library.path(ref).open("rb") as file:
            data = file.read(MAX_BYTES // 3 + 1)
    except OSError:
        return None
    return None if len(data) > MAX_BYTES // 3 or b"\0" in data else data.decode(errors="replace").replace("\r", "")


def saved(library: Library, ref: str, version: str, draft: Draft, *, anyway: bool = False) -> Sheet:
    """`anyway` writes it even with mistakes, and gives a bundled variant its file even with no change."""
    held = Sheet(ref, version, draft, "held")
    try:
        stored = opened(library, ref)
        if stored.trouble:
            return replace(held, state="refused", trouble=stored.trouble)
        if stored.draft.text == draft.text and not (anyway and stored.state == "bundled"):
            return replace(stored, draft=draft)
        if stored.version != version:
            return replace(held, state="conflict")
        if not (draft.variant or anyway) and stored.draft.variant:
            return held
        if stored.state == "bundled":
            return opened(library, library.create(_own_name(ref), draft.text))
        return Sheet(ref, library.save(ref, draft.text, version), draft, "saved")
    except (Conflict, Missing):
        return replace(held, state="conflict")
    except BadInput as error:
        return replace(held, state="refused", trouble=error.messages)


def saved_as_copy(library: Library, ref: str, draft: Draft) -> Sheet:
    if not library.is_own(ref):
        return saved(library, ref, "", draft, anyway=True)
    return opened(library, library.create_beside(ref, draft.text))
