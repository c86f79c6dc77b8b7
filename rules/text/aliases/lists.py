"""Words that stand for one another in a name. A comma or a line ends a group, and е is written for ё.

A word that could start an order, such as "chuck" or "will", is left out.
"""

GIVEN_NAMES = """
александр саша саня шура шурик санек алекс alexander alex sasha xander, алексей леша алеша леха alexei alexey alex
александра саша саня шура алекс alexandra alex sasha sandra lexi, анатолий толя толик толян anatoly
андрей андрюша дрон andrew andy andrei, антон антоша тоха anton anthony tony, аркадий аркаша, арсений сеня
артем тема artem artyom, артур arthur artie, богдан бодя, борис боря борян boris, вадим вадик вадя
валентин валя валик valentine, валерий валера valery, василий вася васек васян vasily basil, вениамин веня
виктор витя витек victor viktor vic, виталий виталик виталя, владимир вова володя вован вовчик vladimir
владислав влад владик слава vlad, всеволод сева, вячеслав слава славик, геннадий гена, герман гера herman
георгий гоша жора george georgie, григорий гриша gregory greg, даниил данил данила даня daniel dan danny
денис дэн деня denis dennis, дмитрий дима митя димон димас dmitry dmitri dimitri, евгений женя жека eugene
егор егорка, иван ваня ванек ivan, игорь игорек igor, илья илюша ilya, кирилл киря кирюша kirill cyril
константин костя костик костян constantine konstantin, лев лева leo lev, леонид леня leonid, матвей мотя matthew matt
максим макс maxim max, максимилиан макс maximilian maxwell max, михаил миша миха мишаня michael mike mikey mikhail
никита ник никитос, николай коля колян nicholas nick nikolai, олег олежа олежка, павел паша павлик paul pavel
петр петя петруха peter pete pyotr, роман рома ромик roman, руслан русик, семен сема сеня simon, святослав слава
сергей сережа серега серж sergei sergey serge, станислав стас стасик, степан степа stephen steven steve
тимофей тима тимоха timothy tim timmy, тимур тима, федор федя theodore theo ted teddy, филипп филя philip phil
эдуард эдик edward ed eddie ted ned, юрий юра юрик yuri, яков яша jacob jake, ярослав ярик слава
алевтина аля, алина аля, алиса alice, анастасия настя ася стася настена настюша anastasia stacy, антонина тоня
анна аня анюта нюра нюша ann anna anne annie, валентина валя, валерия лера valerie, варвара варя barbara
вера веруня, вероника ника veronica, виктория вика victoria vicky tori, галина галя, дарья дария даша daria darya
евгения женя жека eugenia, екатерина катерина катя катюша katherine catherine kathryn kate katie kathy kat kitty
елена лена алена helen helena elena, елизавета лиза elizabeth elisabeth liz lizzie lizzy beth betty eliza
ирина ира ириша irene irina, кристина кристя christina christine chris tina, ксения ксюша ксюха xenia, лариса лара
лидия лида lydia, лилия лиля lily lilly, любовь люба, людмила люда мила люся, марина мариша
маргарита рита марго margaret maggie meg peggy, мария марья маша маня маруся mary maria marie, надежда надя nadia
наталья наталия наташа ната natalie natalia nat, оксана ксюша, ольга оля olga, полина полинка pauline polly
светлана света светик, софья софия соня sophia sophie sofia, тамара тома, татьяна таня танюша tatiana tatyana tanya
ульяна уля, юлия юля julia julie, ядвига ядя, ярослава яся слава
abigail abby, albert bert, alfred alfie fred, amanda mandy, benjamin ben benny, charles charlie, charlotte lottie
christopher chris, david dave давид, deborah debbie, donald donnie, dorothy dolly, eleanor ellie nora, emily emmy
francis frank, frederick friedrich fred freddy fritz фридрих фриц, gabriel gabe, henry harry hank heinrich генрих
isabella isabel bella izzy, james jim jimmy jamie, jennifer jen jenny, jessica jess, john johnny jack
johann johannes hans иоганн ганс, jonathan jon, joseph joe joey иосиф, joshua josh, kenneth ken kenny, lawrence larry
leonard leo lenny, nathan nathaniel nate, oliver ollie, olivia liv, patricia patty trish, patrick paddy
rebecca becky, richard rick ricky richie dick ричард, robert bob bobby rob robbie роберт, ronald ron
samantha sam sammy, samuel sam sammy, susan susie sue, thomas tom tommy томас, vincent vince
william bill billy liam willy wilhelm вильгельм уильям, zachary zach zack
"""

# What a fighter without a given name is called after.
NOUNS = """
ангел angel, бандит разбойник bandit, банши banshee, бес имп чертенок imp, вампир vampire, ведьма witch hag
великан гигант giant, виверна wyvern, водяной vodyanoy, вожак главарь boss chief, волк wolf, волчица wolf
ворон ворона raven crow, всадник rider horseman, гарпия harpy, гоблин goblin, гном dwarf gnome, голем golem
гончая hound, горгулья gargoyle, грач rook, гремлин gremlin, грифон griffin gryphon, демон demon, дракон dragon
дриада dryad, дух spirit, егерь jaeger jager, жрец priest, жрица priestess, зверь beast, змей змея snake serpent
зомби zombie, кабан вепрь boar, капитан captain, келпи kelpie, кентавр centaur, колдун warlock sorcerer, колпак cap
командир commander, королева queen, король king, коршун kite, кот кошка cat, крыса rat, культист cultist, лев lion
леди lady, лейтенант lieutenant, леший leshy, лис лиса лисица fox, лорд lord, лучник archer, майор major
медведь bear, наемник mercenary merc, нимфа nymph, оборотень werewolf, огр людоед ogre, олень deer stag, орел eagle
орк orc, охотник hunter, паук spider, пес собака псина dog hound, пикси pixie, пилот pilot, полковник colonel
призрак ghost phantom wraith, принц prince, принцесса princess, разведчик scout, роза rose, русалка mermaid
рыцарь knight, рысь lynx, сатир satyr, сержант sergeant sarge, сирена siren, скелет skeleton, снайпер sniper
сова филин owl, сокол falcon, солдат soldier, стражник страж guardsman sentry, тень shadow, тигр tiger, тролль troll
упырь гуль ghoul, фея фейри fairy faerie fae, чудовище монстр monster, шаман shaman, эльф эльфийка elf, ястреб hawk
белый белая white, черный черная black, красный красная red, рыжий рыжая ginger redhead, серый серая grey gray
синий синяя blue, зеленый зеленая green, золотой золотая golden, серебряный серебряная silver, темный темная dark
старый старая old, большой большая big, железный железная iron, дикий дикая wild
"""
