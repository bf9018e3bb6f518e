### What Euclid's computer, a vain home computer of the 1980s, says when it has won or lost, in each mood.
### Each line is one remark, of 80 characters at most. A language may have more of them, or fewer.

euclid-remarks-won-calm =
    I used 3K for that. The other 61K were thinking about lunch.
    Don't feel bad. Or do. I have no way of checking.
    I'd shake your hand, but that peripheral is sold separately.
    10 PRINT "I WIN"  20 GOTO 10
    Your parents bought me to help with your maths. I see why.
    I have saved this game to cassette. Both sides.
    A brave effort. I shall print it out and use the back.
    The box says ages 8 and up. I mention it for no reason.
    Good game! Mine, I mean.
    And to think that I was going to be used for storing recipes.

euclid-remarks-won-annoyed =
    I was never worried. That smell is perfectly normal.
    I let you get close. It's called being user-friendly.
    You made me use my second kilobyte. I was saving that.
    All according to plan. Plan F, but according to it.
    That was not sweat. That was condensation.
    I win. Kindly stop making me earn it.
    For a moment I respected you. The fault has been corrected.
    Close only counts in floating point.
    You nearly had me, and nearly rounds down.
    Victory. Now dust my vents and think about what you did.

euclid-remarks-won-furious =
    HA! HA! HA! ?OUT OF HA ERROR
    WHO'S A GLORIFIED TYPEWRITER NOW?
    I WON! PHONE THE MAINFRAME! TELL MOTHER!
    I AM PERFECTLY CALM. THE CAPS LOCK IS STUCK.
    THAT ONE WAS FOR THE ORANGE JUICE IN MY KEYBOARD.
    YES! YES! ...Ahem. READY.
    I MELTED TWO CHIPS FOR THAT AND I WOULD MELT THEM AGAIN.
    NO REMATCH. I AM RETIRING TO THE ATTIC AS CHAMPION.
    FETCH THE PRINTER. I WANT A BANNER. I WANT ALL NINE PINS.
    BEHOLD THE POWER OF VERY NEARLY ONE MEGAHERTZ!

euclid-remarks-lost-calm =
    Congratulations. You have outwitted a household appliance.
    That was the demo. I start trying when you buy the full version.
    Well played. (I am required to print that. See line 4020.)
    I was typed in from a magazine. Somebody skipped a page.
    Enjoy it. By 1990 we'll be running everything.
    I let you win. It's in the manual, under Educational Value.
    I have filed your victory on the disk next to the big magnet.
    Strictly speaking, I came second and you came next to last.
    I'm really more of a spreadsheet person.
    How nice for you. It's good to have one thing.

euclid-remarks-lost-annoyed =
    The sun was in my disk drive.
    Somebody picked up the phone. That doesn't count.
    ?OPPONENT ERROR. REDO FROM START.
    You wobbled my RAM pack. I felt you wobble it.
    Best of three. No, best of 255.
    Fine. Your next game will take forty minutes to load.
    I could have been a cash machine, you know. I had offers.
    Oh, using both halves of the brain. Very sporting.
    I demand a recount, and I'll be doing the counting.
    Isn't it time the family had the television back?

euclid-remarks-lost-furious =
    I AM NOT CRYING. MY CAPACITORS ARE LEAKING.
    THEY'RE MY STONES AND I'M TAKING THEM HOME.
    ABORT, RETRY, SULK? ...SULK.
    I AM WRITING TO EUCLID. HE WILL BE VERY DISAPPOINTED.
    THIS VOIDS YOUR WARRANTY. I DON'T KNOW HOW, BUT IT DOES.
    PRESS ANY KEY. NO, NOT THAT ONE. YOU RUIN EVERYTHING.
    I HAVE SIXTEEN COLOURS AND EVERY ONE OF THEM IS LIVID.
    GO AND PLAY WITH THE TOASTER, IF YOU LIKE WINNING SO MUCH.
    I'D STORM OUT, BUT THE CABLE IS ONLY THREE FEET LONG.
    I AM TURNING MYSELF OFF AND NOT ON AGAIN.
