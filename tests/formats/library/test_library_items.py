import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from pathloom.errors import InputError
from pathloom.formats.library.items import read_item, title_of
from pathloom.formats.library.listing import Listed, read_links, read_listing
from pathloom.formats.library.texts import in_parts
from pathloom.formats.library.videos import read_captions, read_video
from tests.formats.documents.samples import docx_of

MP4 = (Path(__file__).parent / "videos" / "h264.mp4").read_bytes()  # two minutes


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("library") / "upload"

    def save(data):
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


def test_a_photo_is_turned_upright_and_loses_its_location(saved, tmp_path):
    exif, photo = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "my house"}
    Image.new("RGB", (60, 40)).save(photo, "JPEG", exif=exif, xmp=b"my house", comment="my house")
    item = read_item(saved(photo.getvalue()), "photo.png", tmp_path)
    assert (item.suffix, Image.open(item.file).size) == (".jpg", (40, 60))
    assert photo.getvalue().count(b"my house") == 3 and b"my house" not in item.file.read_bytes()


@pytest.mark.parametrize("name", ["a.docx", "a.html"])
def test_word_and_html_become_the_same_markdown(saved, tmp_path, name):
    body = "A **fixed cost** stays.\n\n## Kinds\n\n- Rent\n- Wages"
    page = "<h1>Costs</h1><script>x()</script><p>A <b>fixed cost</b> stays.<h2>Kinds</h2><ul><li>Rent<li>Wages</ul>"
    item = read_item(saved(page if name == "a.html" else docx_of(f"# Costs\n\n{body}")), name, tmp_path)
    assert (item.title, item.body, item.minutes) == ("Costs", body, 1)


def test_a_picture_that_markdown_lacks_leaves_its_description_or_a_link(saved, tmp_path):
    item = read_item(saved("See ![one](a.png) and ![two](https://example.org/b.png)."), "a.md", tmp_path)
    assert item.body == "See one and [two](https://example.org/b.png)." and "2" in item.notes[0]


def test_a_long_text_is_cut_between_paragraphs():
    assert in_parts("\n\n".join(letter * 40_000 for letter in "abc")) == [
        "a" * 40_000 + "\n\n" + "b" * 40_000,
        "c" * 40_000,
    ]


def test_a_title_comes_from_a_files_name():
    names = ["week/fixed-costs_2.pdf", "Break-even in 5 steps.mp4", "定价%20策略.png"]
    assert list(map(title_of, names)) == ["Fixed costs 2", "Break-even in 5 steps", "定价 策略"]


def test_a_video_is_judged_by_its_codec_and_must_be_whole(saved):
    assert read_video(saved(MP4), "a.mov").seconds == 120
    assert "HEVC" in read_video(saved(MP4.replace(b"avc1", b"hvc1")), "a.mov").notes[0]
    for data, cause in (
        (MP4[:-20], "incomplete"),
        (MP4.replace(b"avc1", b"apch"), "H.264"),
        (b"RIFF0000AVI ", "H.264"),
    ):
        with pytest.raises(InputError, match=cause):
            read_video(saved(data), "a.mov")


@given(st.integers(0, len(MP4)), st.binary(min_size=1, max_size=8))
def test_a_damaged_video_is_read_or_refused(saved, at, noise):
    try:
        assert read_video(saved(MP4[:at] + noise + MP4[at + len(noise) :]), "a.mp4").seconds >= 0
    except InputError as error:
        assert "a.mp4" in str(error)


def test_captions_keep_sounds_and_hold_no_markup(saved):
    captions = read_captions(
        saved("1\r\n0:00:01,5 --> 0:00:02,000\r\n<i>[music]</i> a < b\r\n".encode("utf-16")), "a.srt"
    )
    assert captions == "WEBVTT\n\n00:00:01.500 --> 00:00:02.000\n[music] a &lt; b\n"


def test_a_table_is_read_as_people_fill_it_in(saved):
    table = "Ours\n\nName;URL or file;Level;Duration;Staff only\nA;a.pdf;Hard;1,5 h;yes\nB;example.org;2.0;12:30;\n"
    (first, second), _notes = read_listing(saved(table), "list.csv")
    assert first == (4, Listed("A", file="a.pdf", level=3, minutes=90, staff_only=True))
    assert (second[1].url, second[1].level, second[1].minutes) == ("https://example.org", 2, 0)
    assert "12:30" in second[1].notes[0]
    with pytest.raises(InputError, match="no column for url or file"):
        read_listing(saved("name,mark\nAnn,5"), "marks.csv")


def test_a_pasted_link_is_found_beside_its_title():
    lines = "定价：https://example.org/?to=https://b.org\nAmazon.com story https://example.org/a\n[Costs](https://example.org/c)"
    assert [(each.title, each.url) for _line, each in read_links(lines)] == [
        ("定价", "https://example.org/?to=https://b.org"),
        ("Amazon.com story", "https://example.org/a"),
        ("Costs", "https://example.org/c"),
    ]
