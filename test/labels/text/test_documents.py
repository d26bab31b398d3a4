import io
import subprocess
import sys
import zipfile

import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from support.telling import labels, tell, texts

from pref_learning.common import shipped
from pref_learning.errors import InputError

STORY = ["A wolf came to the mill.", "The goat hid."]
BODY = "<h1>The Mill</h1><p>A <i>wolf</i> came\nto the <a href='m'>mill</a>.<p>The goat hid."


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def word_file():
    body = (
        '<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>The Mill</w:t></w:r></w:p>'
        "<w:p><w:r><w:t>A wo</w:t></w:r><w:del><w:r><w:delText>og</w:delText></w:r></w:del>"
        "<w:r><w:rPr><w:b/></w:rPr><w:t>lf came to the mill.</w:t></w:r></w:p>"
        "<w:p><w:r><w:t>The goat hid.</w:t></w:r></w:p>"
    )
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def epub(last="<html><body><p>The goat hid.</p></body></html>"):
    return zipped(
        {
            "META-INF/container.xml": '<c xmlns="urn:c"><rootfile full-path="b/book.opf"/></c>',
            "b/book.opf": '<package xmlns="urn:p"><item id="2" href="a%20b.xhtml"/>'
            '<item id="1" href="z.xhtml"/><item id="0" href="front.xhtml"/>'
            '<itemref idref="0"/><itemref idref="1"/><itemref idref="2"/></package>',
            "b/a b.xhtml": last,
            "b/front.xhtml": '<html><body epub:type="frontmatter"><p>For Ann.</p></body></html>',
            "b/z.xhtml": '<?xml version="1.0"?><html><head><title/></head><body><h1>The Mill</h1>'
            '<p>A wolf came<span epub:type="pagebreak"/> to the mill.</p></body></html>',
        }
    )


def pdf(*pages):
    with PdfPages(data := io.BytesIO()) as document:
        for number, text in enumerate(pages, start=1):
            figure = Figure()
            if text:
                figure.text(0.1, 0.95, "Tales of the Mill")
                figure.text(0.1, 0.6, text)
                figure.text(0.1, 0.05, str(number))
            document.savefig(figure)
    return data.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        word_file(),
        epub(),
        f"<!DOCTYPE html><html><head><style>p {{ margin: 0 }}</style></head><body>{BODY}",
        f"<!-- saved --><html><nav>Home</nav><div>Log in</div><main>{BODY}</main><footer>Us",
        f"<html><ul><li><a href='/'>Home</a></ul><table><tr><td>{BODY}</table><script>f()</script>",
    ],
    ids=["word", "epub", "styled", "main", "table"],
)
def test_a_document_is_read_whatever_its_name(tmp_path, content):
    script = tell(tmp_path, content)
    assert (script.title, texts(script)) == ("The Mill", STORY)


def test_a_pdf_loses_its_running_heads_and_page_numbers(tmp_path):
    content = pdf("A wolf came through the for-\nest to the", "mill. The goat hid.", "It slept.")
    told = ["A wolf came through the forest to the mill.", "The goat hid.", "It slept."]
    assert texts(tell(tmp_path, content)) == told


@pytest.mark.parametrize("number", ["\n{}\n", "- {} -", "Page {} of 2"])
@pytest.mark.parametrize("divide", ["-\n", "- ", "\u00ad\n"])
def test_text_pasted_from_a_pdf_is_mended(tmp_path, number, divide):
    first = f"A wolf came through the for{divide}est and began to whis{divide}per at the"
    pasted = f"{first}\n{number.format(1)}\nmill. The goat hid.\n{number.format(2)}\n"
    script = tell(tmp_path, pasted, words={"tree": ["forest"]})
    told = ["A wolf came through the forest and began to whisper at the mill.", "The goat hid."]
    assert (texts(script), labels(script)) == (told, ["tree"])


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("It was a grey-\nhaired goat.", ["It was a grey-haired goat."]),
        ("He had two- or three-legged stools.", ["He had two- or three-legged stools."]),
        (
            "He ran.\n\n1\n\nShe hid.\n\n2\n\nIt slept.",
            ["He ran.", "1", "She hid.", "2", "It slept."],
        ),
        ("He counted.\n\n1\n\n2\n\n3", ["He counted.", "1", "2", "3"]),
    ],
)
def test_hyphens_and_numbers_that_are_meant_stay(tmp_path, written, told):
    assert texts(tell(tmp_path, written)) == told


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(""), "scans"),
        (word_file()[:200], "damaged"),
        (epub(bytes(range(256))), "DRM"),
        (zipped({"content.xml": ""}), "OpenDocument"),
        ("0:00:01.000,0:00:03.000\nA wolf came.", "SBV"),
        ("[Script Info]\nTitle: Mill", "ASS"),
        ('<?xml version="1.0"?>\n<tt xmlns="http://www.w3.org/ns/ttml">', "TTML"),
        ("<SAMI><BODY><SYNC Start=0>A wolf", "SAMI"),
        ("{10}{50}A wolf came.", "MicroDVD"),
        ("[00:12.00]A wolf came.", "LRC"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_by_name(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        tell(tmp_path, content)


@pytest.mark.slow
def test_a_plain_story_loads_no_library_for_documents():
    program = (
        "import sys; from pref_learning.labels.text.story import read_story\n"
        f"read_story({str(shipped.STORY)!r}, {{}})\n"
        "print(*{'bs4', 'mammoth', 'pdfminer'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"
