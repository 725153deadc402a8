"""What pandoc adds to Markdown when it converts a Word file: attributes in braces, and some HTML.

Each becomes a token of plain Markdown, or a "span", "sup", "sub" or "caption".
"""

import re
from html import unescape

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# mdit-py-plugins reads another dialect, in which width=50% and width=2.5in are errors.
_PAIR = re.compile(r"""([\w-]+)=("(?:[^"\\]|\\.)*"|'[^']*'|[^\s"'{}<>]+)""", re.DOTALL)
_ATTRIBUTE = rf"(?:[#.][\w:.-]+|{_PAIR.pattern}|-)"
ATTRIBUTES = re.compile(rf"\{{\s*{_ATTRIBUTE}(?:\s+{_ATTRIBUTE})*\s*\}}")
_AFTER_A_HEADING = re.compile(rf"(?<![\\\])]){ATTRIBUTES.pattern}$")
_CLASS = re.compile(r"[{\s]\.([\w-]+)")
_SIZE_IN_A_STYLE = re.compile(r"(?<![\w-])(width|height) *: *([^;]+)")
_SCRIPT = re.compile(r"(\^|(?<!~)~)((?:[^\W_]|[.,+−-]|\\ )+)\1(?!(?<=~)~)")
_BREAK_IN_BOLD = re.compile(r"\*\*([^*]*)\\\*\*(?=\n.)")
_TAG = re.compile(r"<(?P<end>/?)(?P<name>\w*)")
_NODES_OF_TAGS = {
    **dict.fromkeys(["em", "i", "u"], "em"),  # print has italics where a typescript underlines
    **dict.fromkeys(["strong", "b"], "strong"),
    **dict.fromkeys(["span", "figure"], "span"),
    "a": "link",
    "figcaption": "caption",
    "p": "span",
    "sub": "sub",
    "sup": "sup",
}


def plugin(parser: MarkdownIt) -> None:
    parser.options["html"] = True
    parser.enable("html_inline")
    parser.inline.ruler.before("link", "span", _span)
    parser.inline.ruler.push("attributes", _attributes)
    parser.inline.ruler.push("script", _script)
    parser.core.ruler.before("inline", "headings", _drop_attributes_of_headings)
    parser.core.ruler.after("inline", "tags", _read_all_tags)


def with_breaks_after_bold(text: str) -> str:
    r"""pandoc ends a bold line with \**, which Markdown reads as two asterisks to print."""
    return _BREAK_IN_BOLD.sub(lambda bold: f"**{bold[1]}**\\" if bold[1] else "\\", text)


def _pairs(typed: str) -> dict[str, str | int | float]:
    return {
        key.lower(): unescape(value[1:-1].replace('\\"', '"') if value[0] in "\"'" else value)
        for key, value in _PAIR.findall(typed)
    }


def _span(state: StateInline, silent: bool) -> bool:
    """[words]{.underline}. To the silent search for a link's end, it would be a link in a link."""
    if silent or state.src[state.pos] != "[":
        return False
    label_end = state.md.helpers.parseLinkLabel(state, state.pos)
    found = ATTRIBUTES.match(state.src, label_end + 1, state.posMax)
    if label_end < 0 or not found:
        return False
    classes = _CLASS.findall(found[0])
    kind = "em" if "underline" in classes else "span"
    state.push(f"{kind}_open", "", 1).attrs = {"class": " ".join(classes)}
    end = state.posMax
    state.pos, state.posMax = state.pos + 1, label_end
    state.md.inline.tokenize(state)
    state.push(f"{kind}_close", "", -1)
    state.pos, state.posMax = found.end(), end
    return True


def _attributes(state: StateInline, silent: bool) -> bool:
    """Reads the attributes in braces that follow a picture or a link."""
    if silent or not state.tokens or state.tokens[-1].type not in ("image", "link_close"):
        return False
    found = ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if not found or state.pending not in ("", " "):
        return False
    state.tokens[-1].meta["attributes"] = _pairs(found[0])
    state.pending = ""
    state.pos = found.end()
    return True


def _script(state: StateInline, silent: bool) -> bool:
    """1^st^ and H~2~O."""
    found = _SCRIPT.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        kind = "sup" if found[1] == "^" else "sub"
        state.push(f"{kind}_open", "", 1)
        state.push("text", "", 0).content = found[2].replace("\\ ", "\N{NO-BREAK SPACE}")
        state.push(f"{kind}_close", "", -1)
    state.pos = found.end()
    return True


def _drop_attributes_of_headings(state: StateCore) -> None:
    for before, token in zip(state.tokens, state.tokens[1:], strict=False):
        if before.type == "heading_open":
            token.content = _AFTER_A_HEADING.sub("", token.content).rstrip()


def _read_all_tags(state: StateCore) -> None:
    for token in state.tokens:
        token.children = _with_tags_read(token.children or [], state.env["with_pictures"])


def _with_tags_read(tokens: list[Token], with_pictures: bool) -> list[Token]:
    """A tag that we do not know, or that is not closed in its paragraph, stays HTML."""
    read: list[Token] = []
    still_open: list[tuple[str, Token]] = []
    for token in tokens:
        tag = _TAG.match(token.content) if token.type == "html_inline" else None
        name = tag["name"].lower() if tag else ""
        if token.children:  # the words of a picture, which may be its caption
            token.children = _with_tags_read(token.children, with_pictures=False)
        elif name == "img" and with_pictures:
            token = _picture(token.content)
        elif name == "br":
            token = Token("hardbreak", "", 0)
        elif tag and name in _NODES_OF_TAGS and not tag["end"]:
            still_open.append((name, token))
        elif name and still_open and still_open[-1][0] == name:
            _pair_up(still_open.pop()[1], token, _NODES_OF_TAGS[name])
            if name == "p":
                read.append(Token("hardbreak", "", 0))
        read.append(token)
    return read


def _pair_up(start: Token, end: Token, kind: str) -> None:
    start.attrs = _pairs(start.content)
    start.type, start.nesting, start.content = f"{kind}_open", 1, ""
    end.type, end.nesting, end.content = f"{kind}_close", -1, ""


def _picture(tag: str) -> Token:
    attrs = {"src": "", **_pairs(tag)}
    sizes = {key: attrs[key] for key in ("width", "height") if key in attrs}
    sizes |= _SIZE_IN_A_STYLE.findall(str(attrs.get("style", "")))
    words = Token("text", "", 0, content=str(attrs.get("alt", "")))
    return Token("image", "img", 0, attrs, children=[words], meta={"attributes": sizes})
