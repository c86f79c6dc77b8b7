"""The standing words of a Fairy Crisis order. `Vocabulary` explains the notation."""

from rules.fairy_crisis.orders.parse.lexicon.idioms import FURTHER
from rules.fairy_crisis.orders.parse.lexicon.squad_words import SQUAD
from rules.fairy_crisis.orders.parse.lexicon.word_forms import each
from rules.text.common_words import COMMON_WORDS
from rules.text.vocabulary import Sense, Vocabulary

_STOPS = "stops stop interrupts interrupt interruptions orders"
_RU_STOPS = "прерывания прерываний прерывание остановки остановок приказы приказов"
_RU_DEFENCE = "защита защиту защите защиты уклонения уклонениям уклонений уклонение"
_RU_INTERRUPTS = "прерывания прерываний прерываниям прерывание самопрерывания самопрерываний самопрерываниям"

_VERBS = {
    "move": "move~ moves moving go goes going walk~ walks run runs running sprint~ sprints dash rush rushes advance~ "
    "advances head heads heading head_for make_for run_over move_up move_over retreat~ fall_back crawl движение~ "
    "двигаться~ двинуться~ идти~ пойти~ бежать~ побежать~ перебегать~ перебежать~ перемещаться~ переместиться~ "
    "перемещение~ выдвигаться~ шагать~ направляться~ отходить~ отступать~ отбегать~ переходить~ перейти~ ползти~ рывок "
    "мчаться~ уходить~ продвигаться~ перебежка спешить~ нестись~ пробираться~ "
    "добираться~ добежать~ топать~ рвануть~ hurry hurries jog jogs race races proceed relocate "
    "make_my_way work_my_way head_over",
    "approach": "approach~ approaches close_in close_with сближаться~ сближение~ подходить~ подойти~ подбегать~ "
    "приближаться~",
    "onward": each("keep keeps continue continues carry_on", "moving going walking running")
    + each("продолжаю продолжает продолжить", "движение идти бежать путь двигаться")
    + "move_on carry_on иду_дальше бегу_дальше двигаюсь_дальше",
    "turn": "turn turns turning veer change_course change_direction поворот~ поворачивать~ повернуть~ сворачивать~ "
    "свернуть~ разворачиваться~ разворот~ меняю_направление turn_back turn_around",
    "stop": "stop stops stopping halt~ halts freeze stop_moving стоп стой стоять остановка~ останавливаться~ "
    "остановиться~ останавливать~ остановить~ замирать~ тормозить~",
    "cover": "cover~ take_cover takes_cover taking_cover hide hides duck ducks hunker_down "
    + each(
        "get_to get_in get_into get_behind dive_for dive_into dive_behind duck_behind duck_into hide_behind hide_in "
        "find seek hunker_down_behind hunker_down_in crouch_behind crouch_in drop_behind jump_behind jump_into "
        "slip_behind slide_into roll_into shelter_behind",
        "cover",
    )
    + each(
        "занять занимаю занимает займу занятие прячусь_в прячусь_за ныряю_в ныряю_за прыгаю_в сажусь_в ищу",
        "укрытие укрытия укрытием",
    )
    + "укрытие~ укрываться~ укрыться~ прятаться~ спрятаться~ залегаю",
    "return": "return~ returns reenter re_-_enter возвращаться~ вернуться~ возвращение~ возврат",
    "back": "go_back get_back run_back",
    "keep": "keep keeps keeping leave reserve save оставляю оставить оставляет откладываю держу резервирую",
    "cease": "end cancel снимать~ снять~ прекращать~ прекратить~",
    "drop": "drop drops dropping discard~ let_go_of put_down throw_away ронять~ выронить~ уронить~ выбрасывать~ "
    "выбросить~ выкидывать~ отбрасывать~ сбрасывать~ сбросить~",
    "toss": "бросать~ бросить~ кидать~ кинуть~",
    "throw": "throw~ throws throwing toss tosses lob lobs hurl hurls chuck бросок~ метать~ метнуть~ метаю метает "
    "метание~ швырять~ швырнуть~ закидывать~ закинуть~ забрасывать~",
    "pick_up": "pick_up picks_up picking_up pickup pick retrieve~ подбирать~ подобрать~ поднимать~ поднять~ подбор",
    "take": "take takes taking брать~ взять~",
    "swap": "swap~ swaps swapping switch~ switches switching change changes draw draws equip~ equips wield pull_out "
    "bring_out get_out whip_out unholster "
    "take_out unsheathe сменить~ менять~ поменять~ смена~ сменять~ переключаться~ переключиться~ доставать~ достать~ "
    "выхватывать~ выхватить~ вынимать~ вытаскивать~ вытащить~ обнажать~ экипировать~",
    "use": "use uses apply applies использовать~ применять~ применить~ использование юзаю пользуюсь воспользуюсь",
    "press": "press presses pull pulls push pushes нажимать~ нажать~ жать~ дергать~ дернуть~",
    "heal": "heal~ heals treat~ patch_up лечить~ вылечить~ подлечить~ исцелять~ исцелить~ перевязывать~",
    "mend": "лечусь лечиться подлечусь",
    "lay": "lay lays laying plant plants planting place places set set_up put_up raise ставить~ поставить~ "
    "устанавливать~ установить~ установка закладывать~ заложить~ класть~",
    "mine": "минировать~ заминировать~",
    "aim": "aim aims aiming take_aim takes_aim целиться~ прицеливаться~ прицелиться~ прицеливание~ прицел",
    "reload": "reload~ reloads reloading перезаряжаю~ load unjam clear_the_jam clear_jam перезаряжать~ "
    "перезарядить~ перезарядка~ "
    "перезаряжаться~ перезарядиться~ заряжать~ зарядить~ меняю_магазин сменить_магазин",
    "shoot": "shoot~ shoots shooting fire fires firing open_fire opens_fire return_fire snipe zap стреляю~ "
    "стрелять~ выстрелить~ "
    "стрельба~ стрельнуть~ палить~ пальнуть~ огонь открываю_огонь открыть_огонь веду_огонь шмаляю",
    "attack": "attack~ attacking атакую~ атаковать~ атака атаку нападать~",
    "strike": "strike~ striking hit hits hitting swing~ swings slash~ slashes stab stabs smash~ smashes bash chop cut "
    "whack clobber wallop smite pummel огреть~ треснуть~ долбануть~ вдарить~ полоснуть~ пырнуть~ "
    "бить~ ударить~ ударять~ рубить~ рубануть~ резать~ колоть~ врезать~ вмазать~ лупить~ стукнуть~",
    "punch": "punch~ punching jab",
    "kick": "kick~ kicking пинать~ пнуть~ пинок пинком",
    "slam": "slam~ slams slamming body_slam bodyslam body_-_slam ram таранить~ таран тараном",
    "absorb": "absorb~ absorbs absorbing draw_in поглощаю~ поглощать~ поглотить~ поглощение~ впитывать~ впитать~ "
    "абсорбировать~",
    "activate": "activate~ activates activating trigger активирую~ активировать~ активация~ включать~ включить~ "
    "задействовать~",
    "weave": "weave~ weaves weaving плести~ сплести~ сплетать~ плетение~ создаю_структуру создать_структуру "
    "создание_структуры",
    "fill": "fill fills filling fill_up infuse~ наполнять~ наполнить~ наполнение~ заполнять~ заполнить~ напитывать~ "
    "вливать~ влить~",
    "launch": "launch~ launches launching запускать~ запустить~ запуск~",
    "cast": "cast casts casting conjure~ кастую кастует кастовать кастануть каст скастовать колдовать~ сотворить~ "
    "творить~ накладывать~ наложить~ пускать~ выпускать~ создавать~ создать~",
    "release": "release~ releases dismiss~ dispel let_go_of_the_spell stop_sustaining stop_maintaining отпускать~ "
    "отпустить~ "
    "развеять~ развеивать~ рассеивать~ перестаю_поддерживать "
    "прекращаю_поддерживать",
    "sustain": "sustain~ maintain~ keep_up поддерживать~",
    "interrupt": "interrupt~ interrupting прерывать~ прервать~ прерывание~",
    "tell": "tell tells велю приказываю командую",
    "grab": "grab grabs grabbing restrain~ hold_back хватать~ схватить~ захват удерживать~ удержать~",
    "retarget": "retarget~ retargets redirect~ change_target switch_target switch_targets перенацелить~ "
    "перенацеливать~ перенаправлять~ перенаправить~ перенацеливаю смена_цели сменить_цель меняю_цель смени_цель",
    "refuse": "refuse~ ignore~ disobey игнорировать~ игнорю "
    + each("refuse ignore don't_accept do_not_accept", _STOPS)
    + each("don't do_not", "obey heed listen_to")
    + each("не_принимаю не_принимать игнорирую игнорировать отклоняю отказываюсь_от", _RU_STOPS)
    + "не_слушаюсь не_слушаться не_слушаю не_слушать не_подчиняюсь",
    "accept": "accept~ "
    + each("accept allow", "targets target retargeting retargets retarget target_changes")
    + each("принимаю принимать разрешаю", "цели смену_цели целеуказание целеуказания перенацеливание"),
    "heed": "heed obey listen_to слушаться~ слушаю подчиняюсь "
    + each("accept heed obey", _STOPS)
    + each("принимаю принимать", _RU_STOPS),
    "defence": "defence~ defense~ defend~ defends defending def guard dodge_or_parry dodge_/_parry defence_pool "
    "defense_pool защита~ защищаться~ оборона~ обороняться~ пул_защиты уклонение_или_парирование "
    "уклонение_/_парирование",
    "dodge": "dodge~ dodging evade~ уклоняться~ уклониться~ уклонение уклонению уклонением уворачиваться~ увернуться~ "
    "уворот",
    "parry": "parry~ parrying block парировать~ парирование блокировать~ блок",
    "pool": "self_-_interrupts self_-_interrupt self_interrupts self_interrupt interrupts interrupt_pool "
    "самопрерывания самопрерывание самопрерываний пул_прерываний",
    "no_defence": each("no without", "defence defense dodge dodges dodging def")
    + each("don't dont do_not won't i_won't not", "defend dodge defending dodging")
    + each("без", "защиты уклонений уклонения обороны")
    + each("не", "защищаюсь защищаться уклоняюсь уклоняться обороняюсь защищается буду_защищаться буду_уклоняться")
    + "отказываюсь_от_защиты",
    "no_pool": each("no", "self_-_interrupts self_interrupts") + "без_самопрерываний",
    "interrupts_first": each("interrupts self_-_interrupts self_interrupts", "first before_defence before_defense")
    + each("priority priority_: priority_to prioritise prioritize", "interrupts self_-_interrupts self_interrupts")
    + each("приоритет приоритет_: приоритет_на приоритет_у приоритет_— приоритет_-", _RU_INTERRUPTS)
    + each("прерывания самопрерывания", "в_приоритете важнее_защиты")
    + "сначала_прерывания",
    "defence_first": each("defence defense", "first before_interrupts")
    + each("priority priority_: priority_to prioritise prioritize", "defence defense")
    + each("приоритет приоритет_: приоритет_на приоритет_у приоритет_— приоритет_-", _RU_DEFENCE)
    + "защита_в_приоритете",
    "saving": each("save saves saving conserve conserving save_my saving_my conserve_my", "strength energy stamina")
    + each("беречь берегу бережет поберегу сберегаю экономлю экономить экономит экономия экономя", "силы сил жс")
    + "режим_экономии",
}

# Blows and shots as things that can be counted. Some are verbs as well: "punches Troll".
_NOUNS = {
    "shoot": "shot shots bullet bullets arrow arrows выстрел выстрела выстрелов выстрелом выстрелами пулю пули стрелу "
    "стрелы",
    "strike": "strikes blow blows удар удара ударов ударом ударами",
    "punch": "punches jabs",
    "kick": "kicks пинка пинков",
    "attack": "attacks атаки атак",
    "dodge": "dodges уклонения уклонений уворота",
    "parry": "parries парирования парирований",
}

_OWN: dict[Sense, str] = {
    **{Sense("verb", verb): words for verb, words in _VERBS.items()},
    **{Sense("noun", verb): words for verb, words in _NOUNS.items()},
    Sense("operate"): "operate~ operates operating interact~ interacts interact_with взаимодействие~ "
    "взаимодействовать~ оперировать~ управлять~ работаю_с работать_с",
    Sense("if"): "if when in_case as_soon_as если когда как_только",
    Sense("interface"): "console terminal panel lever button keypad пульт~ терминал~ консоль~ рычаг~ кнопка~ панель~",
    Sense("limb", "punch"): "fist fists кулак~ рукой руками",
    Sense("limb", "kick"): "foot boot knee нога ногой ногами ноги коленом",
    Sense("limb", "slam"): "shoulder корпусом плечом всем_телом телом",
    Sense("particle"): "up",
    Sense("body"): "body тело",
    Sense("weapon"): "weapon weapons оружие оружием оружия",
    Sense("gun"): "gun ствол ствола пушку пушки",
    Sense("it"): "it spell the_spell заклинание заклинания заклинанием структуру",
    Sense("self"): "myself self me himself herself себя себе самого_себя саму_себя меня",
    Sense("aimed"): "aimed with_aim with_aiming прицельно прицельный прицельных прицельным прицельные прицелившись "
    "с_прицеливанием с_прицелом",
    Sense("unit", "ap"): "ap action_points action_point points од очка очков очко очка_действия очков_действия "
    "очка_действий очков_действий",
    Sense("unit", "mana"): "mana mp мана маны ману маной единиц_маны единицы_маны",
    Sense("amount", "max"): "max maximum full_force full_power full_strength as_hard_as_i_can strongest "
    "with_all_my_might as_much_as_i_can as_much_as_possible максимум максимуму макс со_всей_силы изо_всех_сил "
    "в_полную_силу со_всей_дури сильнейший максимальный",
    Sense("amount", "min"): "min minimum weakest минимум минимуму слабейший минимальный",
    Sense("rest"): "rest everything_else remaining remainder all everything what's_left leftover остальное остальные "
    "остаток оставшиеся оставшееся все rest_goes остальное_идет остальное_уходит",
    Sense("nothing"): "i_wait i_just_wait wait_and_see жду выжидаю",
    Sense("opener"): "thanks thank_you thx ну спасибо спс",
    Sense("pause", "and"): "and & и",
    Sense("pause", "then"): "then затем потом после_чего",
    Sense("link", "colon"): ": - – — = -> => → ⇒ ➜",
    Sense("lead", "to"): "в_сторону в_направлении по_направлению_к up_to",
    Sense("count", "2"): "both обе оба",
    Sense("lead", "from"): "из",
    Sense("lead", "with"): "через при_помощи с_помощью",
    Sense("filler"): "i i_will i'll i'm im will am my the a an his their own 's please pls now this_round "
    "this_turn for_this_round for_now my_order my_turn order let's going_to want_to i'd_like_to try_to trying_to "
    "attempt_to gonna quickly carefully immediately calmly straight directly hard put spend spends spending "
    "over make makes do deliver prefer prefer_to start begin "
    "on_the_ground from_the_ground off_the_ground here with_mana first_of_all "
    "я мой моя мое мою мои моей моим свой свою свое свои своей своим своего буду хочу пытаюсь пробую попробую "
    "пожалуйста сейчас теперь сначала сперва сразу быстро резко срочно аккуратно осторожно спокойно "
    "немедленно заявка заявляю моя_заявка мой_ход в_этом_раунде в_этот_ход делаю делает сделаю наношу наносит нанести "
    "трачу тратит потрачу вкладываю предпочитаю начинаю "
    "произвожу совершаю с_земли с_пола на_землю на_пол здесь тут в_руки в_руку",
    # Real words that are one slip away from a verb or a name.
    Sense("unknown"): "pinch lunch bunch pouch slap slim slab swan swat swamp wave dodgy party carry hover "
    "covet cove movie mode kiss sick tick kill hell help real seal deal heel heap hear heat "
    "health threw wall want word wind wound mind mile nine relay refuge absurd "
    "sweep sting swim stack slack boat bold belt course cure purse vein "
    "stash splash spam scam slay seam sham threat tread refuel reuse refute depend half hall snap soap stitch snitch "
    "live gave hive lock hook book sling swig covert clover mole moved thrown",
}


def _with_common(own: dict[Sense, str]) -> dict[Sense, str]:
    """Common words keep their senses unless this game gives them another. Aerial's fillers are verbs here."""
    taken = {entry.rstrip("~") for words in own.values() for entry in words.split()}
    common = {
        sense: " ".join(entry for entry in words.split() if entry.rstrip("~") not in taken)
        for sense, words in COMMON_WORDS.items()
        if sense.role != "filler"
    }
    return {sense: f"{common.get(sense, '')} {own.get(sense, '')}" for sense in (*common, *own)}


def _with_further(own: dict[Sense, str]) -> dict[Sense, str]:
    """An entry that is listed twice keeps its first sense."""
    taken = {entry.rstrip("~") for words in own.values() for entry in words.split()}
    joined = dict(own)
    for sense, words in (*FURTHER.items(), *SQUAD.items()):
        fresh = {entry.rstrip("~"): entry for entry in words.split() if entry.rstrip("~") not in taken}
        taken.update(fresh)
        joined[sense] = " ".join((joined.get(sense, ""), *fresh.values()))
    return joined


VOCABULARY = Vocabulary(_with_common(_with_further(_OWN)))

# What else the shipped items and spells are called.
NICKNAMES = {
    "knife": ("dagger", "кинжал", "ножик"),
    "sword": ("blade", "клинок"),
    "hammer": ("warhammer", "sledgehammer", "кувалда", "молоток"),
    "club": ("дубинка",),
    "claws": ("claw", "коготь"),
    "pistol": ("handgun", "sidearm", "пистоль"),
    "rifle": ("ружье", "винтарь", "винт"),
    "grenade": ("nade", "frag", "грена", "лимонка"),
    "mine": ("landmine",),
    "medkit": (
        "med kit",
        "med-kit",
        "first aid kit",
        "first-aid kit",
        "medpack",
        "medic kit",
        "medical kit",
        "medikit",
        "аптека",
    ),
    "wand": ("палочка",),
    "shockwave": ("shock wave", "ударная волна"),
}
