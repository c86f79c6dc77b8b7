## The forecast

forecast-heading = 🔮 **Forecast: { $title }**
forecast-party = The party: { $names }.
forecast-made-up-party = There is no party yet, so it is made up: { $members }.
forecast-members = { $template } × { $count }
forecast-plain-character = a default character
forecast-chance = { $value } ({ $low }–{ $high })
forecast-mean = { $value } ({ $low }–{ $high })
forecast-success = **Chance of success: { $chance }**, { $verdict ->
        [walkover] a walkover
        [easy] an easy fight
        [hard] a hard fight
        [grim] a desperate fight
       *[hopeless] all but hopeless
    }.
forecast-wins = Victory for { $side }: { $chance }.
forecast-undecided = Nobody wins: { $chance }.
forecast-unfinished = Given up after { $rounds } rounds: { $chance } of the fights.
forecast-objectives = **Objectives met**
forecast-objective = • { $side } — { $what } · { $chance }
forecast-losses = **Losses in a fight, on average**
forecast-side-losses = • { $side }: { $lost }, of whom dead { $dead }
forecast-risk = { $who } { $chance }
forecast-risks = The chance to be lost: { $risks }.
forecast-length = **Rounds:** { $rounds } on average; four fights in five take { $shortest } to { $longest }.
forecast-caveat = Trial fights: { $fights }. In brackets are 95% intervals, which allow only for the luck of the dice. The computer played everybody, the party too. People are more inventive and make more mistakes, and a GM's rulings count for nothing here, so take this as a rough guide.
forecast-playing = Trial fights
forecast-progress = 🔮 Playing trial fights: { $done } of { $fights }…

## Refusals

forecast-no-opponent = This game has no computer opponent, so it has no forecast.
forecast-already-over = There is nothing to forecast: the fight is over before it begins. It needs two sides that can fight.
forecast-bad-fights = --fights takes a number from 1 to { $limit }.
forecast-bad-party = --party takes a number from 0 to { $limit }, or that many templates with commas between them.
forecast-no-party-side = To add a party, name its side in the file: party = "blue".

## Commands

command-mission-forecast = GM: the party's chances in a mission, for your eyes only
    .name = forecast

cli-help-forecast = Forecast a mission: the computer plays it many times.
cli-help-forecast-file = A mission or a scenario. Only its opening position is played.
cli-help-forecast-fights = How many fights to play; 200 by default.
cli-help-forecast-party = Who joins the party's side: how many, or templates such as trooper,scout,mage.
