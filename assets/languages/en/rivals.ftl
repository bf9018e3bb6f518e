# The animals who sit opposite. Pip is eager and scatterbrained, Clover gentle and nervous, Bramble steady and gruff,
# Russet sly and bold, and Minerva serene. Each has two lines for an occasion, of 40 characters at most.

rival-name =
    { $rival ->
        [mouse] Pip
        [rabbit] Clover
        [badger] Bramble
        [fox] Russet
       *[owl] Minerva
    }
rival-says = { $name }: { $words }
rival-greeting =
    { $line ->
        [mouse-1] Ooh, a game! Which way up does it go?
        [mouse-2] I've practised! Well, I meant to.
        [rabbit-1] Hello. Do go gently with me.
        [rabbit-2] Oh, I do hope we both enjoy it.
        [badger-1] Sit down, then. Mind the table.
        [badger-2] Right. No dawdling.
        [fox-1] Care to make it interesting?
        [fox-2] I feel lucky. I usually do.
        [owl-1] Good evening. Shall we?
       *[owl-2] Take all the time you need.
    }
rival-own-gain =
    { $line ->
        [mouse-1] Did I do that? I did that!
        [mouse-2] Squeak! All mine!
        [rabbit-1] Oh my. I hope you don't mind.
        [rabbit-2] That went better than I feared.
        [badger-1] That'll do.
        [badger-2] Slow and steady.
        [fox-1] Fortune likes a bold face.
        [fox-2] I'll just tuck those away.
        [owl-1] Much as I expected.
       *[owl-2] A small sum, well placed.
    }
rival-own-loss =
    { $line ->
        [mouse-1] Oops! Where did they all go?
        [mouse-2] One more, I said. Just one more!
        [rabbit-1] Oh dear, oh dear.
        [rabbit-2] I knew I should have stopped.
        [badger-1] Hmph.
        [badger-2] Never trusted dice.
        [fox-1] All part of the plan.
        [fox-2] Easy come, easy go.
        [owl-1] The right choice. The wrong dice.
       *[owl-2] Even a small chance has its day.
    }
rival-their-loss =
    { $line ->
        [mouse-1] Ooh! That happens to me all the time!
        [mouse-2] Was that supposed to happen?
        [rabbit-1] Oh, you poor thing.
        [rabbit-2] I couldn't bear to look.
        [badger-1] Dice will do that.
        [badger-2] Chin up.
        [fox-1] What a pity. Truly.
        [fox-2] Oh, how dreadful for you.
        [owl-1] The dice bear no grudge.
       *[owl-2] That was luck, and nothing more.
    }
rival-good-move =
    { $line ->
        [mouse-1] Wow! Can you teach me that?
        [mouse-2] I'd never have thought of that!
        [rabbit-1] Oh, that was clever.
        [rabbit-2] Now I'm really nervous.
        [badger-1] Not bad.
        [badger-2] Hm. You've played before.
        [fox-1] So you do have teeth.
        [fox-2] I wish I'd stolen that one.
        [owl-1] Just what I would have played.
       *[owl-2] Well seen.
    }
rival-bad-move =
    { $line ->
        [mouse-1] That's what I'd have done!
        [mouse-2] Ooh, I like that one!
        [rabbit-1] Oh. Are you quite sure?
        [rabbit-2] I didn't like to say anything.
        [badger-1] Wouldn't have done that.
        [badger-2] Hasty.
        [fox-1] How very generous.
        [fox-2] Do keep doing that.
        [owl-1] There was something better.
       *[owl-2] We might look at that one later.
    }
rival-won =
    { $line ->
        [mouse-1] I won? I won! What did I win?
        [mouse-2] Again! Again! Before I forget how!
        [rabbit-1] I'm so sorry. It just happened.
        [rabbit-2] You played beautifully, really.
        [badger-1] Fair game. Put the kettle on.
        [badger-2] That's how it's done. Another?
        [fox-1] Nothing up my sleeves. No sleeves.
        [fox-2] Double or nothing?
        [owl-1] Thank you. The review may interest you.
       *[owl-2] A pleasure. You come closer each time.
    }
rival-lost =
    { $line ->
        [mouse-1] That was fun! Who won?
        [mouse-2] You're the best I've played all day!
        [rabbit-1] Oh, well done! What a relief.
        [rabbit-2] I'm glad it was you.
        [badger-1] Beaten fair and square. Hmph.
        [badger-2] You earned that one.
        [fox-1] Outfoxed. Tell nobody.
        [fox-2] I shall want that back, you know.
        [owl-1] Well played. I shall remember this one.
       *[owl-2] How refreshing. Thank you.
    }
