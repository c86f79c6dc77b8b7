"""Portraits, honours, service records, the roster and the journal, in Russian."""

import io

import pytest
from PIL import Image

from bot.pictures.portraits import MAX_SIDE, shrunk
from rules.notes import Refusal
from tests.support.club import labels, said
from tests.support.records import download, exported, upload

pytestmark = pytest.mark.usefixtures("one_process")


def picture(size=(1200, 800), kind="JPEG", mode="RGB", **more):
    written = io.BytesIO()
    Image.new(mode, size).save(written, kind, **more)
    return written.getvalue()


async def shoot_down(club, anna, boris, target="Ганс"):
    """Both hit, and Boris much the harder."""
    await club.gm.ask("gm set", fighter=target, field="shield", value="0")
    await club.pin({"Анна/hit/1": "10", "Анна/damage/1": "1", f"{target}/wound": "10"})
    await club.pin({"Борис/hit/1": "10", "Борис/damage/1": "4 4"})
    await anna.write(f"атака 1 {target}")
    await boris.write(f"атака 2 {target}")


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phone"
    stored = shrunk(picture(exif=exif))
    image = Image.open(io.BytesIO(stored))
    assert (image.size, dict(image.getexif())) == ((256, MAX_SIDE), {})
    assert shrunk(stored) == stored
    assert Image.open(io.BytesIO(shrunk(picture(kind="PNG", mode="RGBA")))).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: b"no picture", "portrait-unreadable"),
        (lambda: picture()[:900], "portrait-unreadable"),
        (lambda: picture((6000, 6000), "PNG", "1"), "portrait-too-many-pixels"),
    ],
)
def test_a_bad_picture_is_refused(make, key):
    with pytest.raises(Refusal, match=key):
        shrunk(make())


async def test_a_career_is_shown_exported_imported_and_erased(club):
    await club.campaign("ru")
    anna, boris = club["Анна"], club["Борис"]
    await anna.ask("character create", name="Анна")
    await boris.ask("character create", name="Борис")
    await anna.ask("character profile", short_name="Ласточка", notes="Боится **грозы**")
    assert "уже Анна" in await boris.ask("character profile", short_name="ласточка")
    assert "сохранён" in await anna.ask("character portrait", file=("me.jpg", picture()))
    assert "⭐" not in await anna.ask("character promote", name="Анна", rank="генерал")
    await club.gm.ask("character promote", name="Ласточка", rank="лейтенант")
    await club.gm.ask("character award", name="Анна", award="Серебряные крылья")
    assert "лейтенант" in club.public and "Серебряные крылья" in club.public
    sheet = await boris.slash("character sheet", name="ласточка")
    assert all(each in said(sheet) for each in ("лейтенант", "Серебряные крылья", r"\*\*грозы"))
    assert [each.filename for each in sheet.response.attachments] == ["portrait.webp"]

    saved = await exported(anna, "character export")
    await upload(boris, "character import", saved, name="Вера")
    assert await exported(boris, "character export", name="Вера") == saved | {"name": "Вера"}
    assert "portrait" in await upload(boris, "character import", saved | {"portrait": "AAAA"}, name="Зоя")

    whole = await exported(club.gm, "campaign export")
    club.channel = club.guild.create_text_channel("copy")
    await upload(club.gm, "campaign import", whole)
    assert (await exported(club.gm, "campaign export"))["characters"] == whole["characters"]
    assert "лейтенант" in await anna.ask("campaign journal")

    privacy = await anna.slash("privacy")
    mine = await download(await anna.tap(privacy.response, labels(privacy.response)[0]))
    assert saved["portrait"] in mine["json"] and "грозы" in mine["json"]
    warning = await anna.tap(privacy.response, labels(privacy.response)[1])
    await anna.tap(warning.response, labels(warning.response)[0])
    assert club.rows("SELECT name FROM portraits JOIN characters ON id = character_id") == [("Вера",)] * 2


async def test_the_victory_goes_to_the_heaviest_blow_and_follows_undo_and_rerun(club):
    anna, boris, hans, greta = await club.fight("ru", Синие=["Анна", "Борис"], Красные=["Ганс", "Грета"])
    await shoot_down(club, anna, boris)
    await hans.write("парю")
    await greta.write("парю")
    assert "Боёв: 1 · побед: 1 · ранений: 0" in await anna.ask("character sheet", name="Борис")
    assert "побед: 0" in await anna.ask("character sheet")
    roster = await anna.ask("character list")
    assert "💀 **Ганс**: погиб" in roster and "🟢 **Анна**: в строю" in roster
    await club.gm.ask("gm rerun", orders="Борис: парю")
    assert "побед: 0" in await boris.ask("character sheet")
    await club.gm.ask("gm undo")
    assert "Послужной" not in await boris.ask("character sheet")


async def test_the_journal_tells_it_all_and_no_secret(club):
    anna, boris = await club.ambush("Егерь, Егерь (скрыт)", ("Анна", "Борис"), "ru")
    seen, hidden = (name for (name,) in club.rows("SELECT name FROM seats WHERE user_id IS NULL ORDER BY id"))
    await club.gm.ask("character rename", name=seen, new_name="Ганс")
    await club.gm.ask("character rename", name=hidden, new_name="Призрак")
    await club.gm.write("парю")
    await shoot_down(club, anna, boris)
    await club.gm.ask("fight end")
    for number in range(11):
        await club.env.advance_time(5)
        await club.gm.ask("character award", name="Борис", award=f"Медаль {number}")
    latest = await anna.slash("campaign journal")
    assert "Медаль 10" in said(latest) and "Участники" not in said(latest)
    first = await anna.tap(latest.response, "Раньше")
    assert "Участники: Анна, Борис" in said(first) and f"/{club.channel.id}/" in said(first)
    text = (await download(await anna.slash("campaign journal", file=True)))["md"]
    assert all(each in text for each in ("Раунд 1", "Борис, победы: Ганс", "Медаль 3"))
    assert "Призрак" not in text + said(first) + club.public
