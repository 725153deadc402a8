"""Reads the Markdown that we set. The rest stays text, as it was typed."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, hr, reference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from fortunebook.errors import InputError
from fortunebook.plumbing import notices
from fortunebook.plumbing.limits import MAX_NESTING
from fortunebook.typeset.engine import punctuation
from fortunebook.typeset.pages import markdown_extras, markdown_warnings

_BLOCK_RULES = ["heading", "lheading", "list", "hr", "blockquote", "reference"]
_INLINE_RULES = ["emphasis", "escape", "entity", "newline", "link", "autolink"]
_TOKEN_LEVELS = 2 * MAX_NESTING  # a list takes two: its own, and its item's
# The settings that an editor of notes or of web pages keeps at the top of a file.
_HEADER = re.compile(
    r"""
    \s*(?:---|\+\+\+)[ \t]*\n
    (?:\#.*\n)*
    \w[\w -]*[:=].*\n                               # a key
    (?:(?:\w[\w -]*[:=].*|[ \t\#].*|-[ ].*|)\n)*?   # more keys, and what belongs to them
    (?:---|\+\+\+|\.\.\.)[ \t]*$
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKER_AND_NO_BREAK = re.compile(r"(?m)^( *(?:#+|\*|>))\xa0")  # a slip of a Mac's Option key
_RULE_OF_A_TABLE = re.compile(markdown_warnings.RULE_OF_PANDOCS_TABLE, re.MULTILINE)
_DEFINITION = r"^ *\[[^\[\]\n^]+\]: +"
# Markdown wants < and > around such a name, and few people know it.
_NAME_WITH_SPACES = re.compile(
    rf"(?<!\\)(?P<start>!\[[^\[\]]*\]\( *|(?P<defined>{_DEFINITION}))"
    r"(?P<name>[^\s<>\"][^<>\"\n\[\]]*?\.(png|jpe?g))(?= +\"|(?(defined) *$|\)))",
    re.IGNORECASE | re.MULTILINE,
)
_ATTRIBUTES_OF_A_DEFINITION = re.compile(
    rf"(?m)(?P<kept>{_DEFINITION}.*?\S) (?P<attributes>{markdown_extras.ATTRIBUTES.pattern})$"
)
_NO_MARKDOWN = re.compile(
    rf"""(?P<comment>(?<!\\)<!--(?s:(?!<!--).)*?-->)
    | <(?P<address>(?![^<>\s]*[:@]){punctuation.ADDRESS.pattern}_*)>
    | (?P<tag><[^<>\s:@]+[:@][^<>\s]*>|</?[a-zA-Z][^<>]*>)
    | {punctuation.VERBATIM.pattern}""",
    re.VERBOSE,
)
_END_OF_A_LABEL = re.compile(r"(_*\][(\[{])")
_MARKUP_IN_AN_ADDRESS = re.compile(r"\\?([_*^~])")
_MARKUP_IN_CODE = re.compile(r"\\?([_*^~\[<>{])")
_AROUND_A_SITE = re.compile(r"^(https?://|mailto:|tel:)?(www\.)?|/$", re.IGNORECASE)
_UNPRINTED_WORDS = (
    'the words in a picture\'s brackets (a caption goes in quotes: ![Words](a.png "Caption"))'
)


def read(text: str, what: str, with_pictures: bool) -> list[Any]:
    """The text's blocks, as markdown-it's nodes.

    A link holds its address as text, and a picture's caption is a node that follows it.
    """
    text = _without_header(text.replace("\r\n", "\n").replace("\r", "\n"), what)
    text = _MARKER_AND_NO_BREAK.sub(r"\1 ", text)
    env = {"with_pictures": with_pictures}
    tokens = _parser(with_pictures).parse(_for_the_parser(text, with_pictures), env)
    for token in tokens:
        if token.children:
            token.children = list(_for_paper(token.children))
    if _depth(tokens) > _TOKEN_LEVELS:
        raise InputError(
            f"{what} has lists, quotes or emphasis more than {MAX_NESTING} deep. Simplify it."
        )
    markdown_warnings.warn(text, tokens, env, what)
    return [node for node in SyntaxTreeNode(tokens).children if not _is_blank(node)]


def _without_header(text: str, what: str) -> str:
    """Blank lines take its place, so that the others keep their numbers."""
    header = _HEADER.match(text)
    if not header:
        return text
    breaks = header[0].count("\n")
    notices.tell(f"{what} has a header of settings, up to line {breaks + 1}. It is not printed.")
    return "\n" * breaks + text[header.end() :]


def _for_the_parser(text: str, with_pictures: bool) -> str:
    """Every line keeps its number."""
    text = markdown_extras.with_breaks_after_bold(text)
    text = _RULE_OF_A_TABLE.sub(lambda rule: rule[0].replace("-", r"\-"), text)
    text = _ATTRIBUTES_OF_A_DEFINITION.sub(
        lambda found: found["kept"] + "\n" * found["attributes"].count("\n"), text
    )
    text = _NO_MARKDOWN.sub(_without_markup, text)
    return _NAME_WITH_SPACES.sub(r"\g<start><\g<name>>", text) if with_pictures else text


def _without_markup(found: re.Match[str]) -> str:
    if found["comment"]:  # a blank line would end it
        return re.sub(r"\n.*?(?=\n|-->)", "\n.", found[0])
    if found["tag"]:
        return found[0]
    if found[0].startswith("`"):
        return _MARKUP_IN_CODE.sub(r"\\\1", found[0])
    address, *rest_of_a_link = _END_OF_A_LABEL.split(found["address"] or found[0], maxsplit=1)
    return _MARKUP_IN_AN_ADDRESS.sub(r"\\\1", address) + "".join(rest_of_a_link)


class _Parser(MarkdownIt):
    """An address or a picture's path stays as it was typed, whatever it is."""

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link

    def validateLink(self, url: str) -> bool:
        return True


def _parser(with_pictures: bool) -> MarkdownIt:
    """Without "text_join", each escape and entity stays a node of its own."""
    parser = _Parser("zero", {"maxNesting": 2 * _TOKEN_LEVELS, "store_labels": True})
    if with_pictures:
        parser.enable("image")
    parser.block.ruler.at("hr", _break, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.block.ruler.at("reference", _definition)
    parser.inline.ruler.after("image", "no_picture", _no_picture)
    parser.use(markdown_extras.plugin)
    return parser.enable(_BLOCK_RULES + _INLINE_RULES).disable("text_join")


def _break(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Markdown's own rule, except that a long row of underscores stays a line to write on."""
    if state.src.startswith("______", state.bMarks[line] + state.tShift[line]):
        return False
    return hr(state, line, end_line, silent)


def _definition(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Markdown's own rule, except that a footnote of one word is not taken for an address."""
    if state.src.startswith("[^", state.bMarks[line] + state.tShift[line]):
        return False
    return reference(state, line, end_line, silent)


def _no_picture(state: StateInline, silent: bool) -> bool:
    """A ![ that starts no picture starts no link either."""
    if silent or not state.src.startswith("![", state.pos, state.posMax):
        return False
    state.pending += "!["
    state.pos += 2
    return True


def _for_paper(paragraph: list[Token]) -> Iterator[Token]:
    """With addresses and captions written out, and without comments."""
    starts = []  # of the links that are open
    for at, token in enumerate(paragraph):
        if token.type == "link_open":
            starts.append(at)
        elif token.type == "link_close":
            link, *words = paragraph[starts.pop() : at]
            yield from _address_after(link, words)
        elif token.type == "html_inline" and token.content.startswith("<!--"):
            meta = {"left_out": "a comment"} if token.content.strip("<!-> \n") else {}
            token = Token("text", "", 0, meta=meta)
        yield token
        if token.type == "image":
            yield from _caption_after(token, paragraph)


def _address_after(link: Token, words: list[Token]) -> list[Token]:
    """Paper cannot be clicked. Nothing is added to words that are the address themselves."""
    address = str(link.attrs.get("href", ""))
    if link.attrs.get("title"):
        link.meta["left_out"] = "a link's title"
    if not address or address.startswith("#"):  # a place in the text itself
        return []
    texts = [token for token in words if token.type in ("text", "text_special")]
    typed = "".join(token.content for token in texts)
    if _AROUND_A_SITE.sub("", typed) == _AROUND_A_SITE.sub("", address):
        for token in texts:
            token.meta["address"] = address
        return []
    shown = Token("text", "", 0, content=address.removeprefix("mailto:"), meta={"address": address})
    return [_text(" ("), shown, _text(")")] if typed else [shown]


def _caption_after(image: Token, paragraph: list[Token]) -> list[Token]:
    """Its title; or the words in its brackets, where pandoc has put others in `alt`."""
    attributes = image.meta.get("attributes", {})
    title = str(image.attrs.get("title", ""))
    has_its_own = any(token.type == "caption_open" for token in paragraph)
    caption = [_text(title)] if title and not has_its_own else []
    if "alt" in attributes:
        caption = list(_for_paper(image.children or []))
        image.children = [_text(attributes["alt"])]
    if title and (has_its_own or "alt" in attributes):
        image.meta["left_out"] = "the title of a picture that has a caption"
    if caption:
        return [Token("caption_open", "", 1), *caption, Token("caption_close", "", -1)]
    if attributes and image.content and len(paragraph) == 1:  # pandoc writes a bare caption so, too
        image.meta["left_out"] = _UNPRINTED_WORDS
    return []


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def _depth(tokens: list[Token]) -> int:
    own = max(accumulate(token.nesting for token in tokens), default=0)
    return max([own, *(_depth(token.children) for token in tokens if token.children)])


def _is_blank(node: SyntaxTreeNode) -> bool:
    """As is a heading with no words, or a paragraph that was a comment."""
    if node.type not in ("heading", "paragraph"):
        return False
    leaves = [each for each in node.walk() if not each.children or each.type == "image"]
    return not any(leaf.type == "image" or leaf.content.strip() for leaf in leaves)
