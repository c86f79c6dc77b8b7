### The fight in the terminal.

demo-welcome =
    A duel against the computer. What you type is a DM to the bot: an order in your own words, or the number of a button. /rules explains the game, and /quit leaves.
demo-over = Your fight is over. The buttons still work; /quit leaves.
demo-goodbye = Thank you for playing.
demo-title = Over the river
demo-player = Anna
demo-player-side = Blue
demo-computer = Hans
demo-computer-side = Red
demo-dm = DM: only you see this
demo-channel = Channel: everyone sees this
demo-dialog = { $box }: type it on the next line.
