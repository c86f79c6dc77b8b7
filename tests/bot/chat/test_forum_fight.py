"""Four players fight eight rounds as they would on a forum, and nobody types an order twice."""

from tests.support.club import labels

PLAYERS = {"Синие": ["Ольга", "Борис"], "Красные": ["Ганс", "Грета"]}
STORIES = [
    "*{name} выходит из облака, и иней сыплется с рукавов.*\n— Ну вот и встретились.",
    "Ветер бил в лицо. Два года назад над этой рекой было так же холодно, и тогда тоже стреляли.",
    "— Держись выше! — донеслось снизу.\n— Сам держись.\n||На самом деле было страшно.||",
    "_Сфера гудит ровно. Пока._",
]
# Each is a way that people write an order, with the tap that it may take.
ORDERS = [
    "{story}\n\nЗаявка: уклонение 2, щит 2, простой выстрел по {foe}",
    "Привет, сорри что долго)\n{story}\n[уклон 2, щит 1... хотя нет, щит 2]",
    "{story}\n\nухожу в вираж, уклонение 2, заодно колдую себе над щитом на 2",
    "{story}\nOOC: ~~парение~~ уклонение 2, щит 2\nотряду: держусь слева",
]
FOES = {"Ольга": "Гансу", "Борис": "Грете", "Ганс": "Ольге", "Грета": "Боре"}


async def post(player, number, turn):
    story = f"{STORIES[turn % 4].format(name=player.name)}\n\nТак шёл {number}-й час дозора."
    answer = await player.write(ORDERS[(turn + number) % 4].format(story=story, foe=FOES[player.name]))
    if "Заявка принята" in answer.content:
        return 0
    taken = await player.tap(answer, labels(answer)[0])
    assert "уклонение 2, щит 2" in answer.content
    assert "Заявка принята" in taken.response.content
    return 1


async def test_four_players_fight_eight_rounds_in_posts_with_one_away_for_three(club):
    everybody = await club.fight("ru", **PLAYERS)
    greta, taps, written = everybody[-1], 0, 0
    for number in range(1, 9):
        if number == 4:
            await greta.write("по умолчанию: уклонение 2, щит 2")
            await greta.ask("away", span="3 дня")
        if number == 7:
            await greta.ask("away", span="off")
        for turn, player in enumerate(everybody[:3] if 4 <= number <= 6 else everybody):
            taps += await post(player, number, turn)
            written += 1
        assert len(club.reports) == number
    published = [each.content for each in club.posts if each.content.startswith("📜")]
    assert len(published) == written == 29
    assert 0 < taps <= 8
    for private in ("Заявка", "уклон", "сорри", "OOC", "слева"):
        assert private not in "".join(published)
    assert club.rows("SELECT source, count(*) FROM orders GROUP BY source ORDER BY source") == [
        ("away", 3),
        ("player", 29),
    ]
