### The lessons in strategy. Each has a title, a sentence or two before each move, and a last word.

strategy-title = Strategy
group-strategy-note = Short lessons for the mancalas

## Awarchi

awarchi-pair = Two moves that work together
awarchi-pair-1 = You get two moves at most, so let the first prepare the second. Sow hole 4, which ends at home.
awarchi-pair-2 = Hole 4 is now empty, and lies opposite eight beans. Sow hole 1, which ends there.
awarchi-pair-end = Before you take an extra move, look at what lies opposite the hole that it empties.
awarchi-rescue = Capture your own beans
awarchi-rescue-1 = The computer's hole 3 is empty, opposite your nine beans. Either player can capture there. Sow hole 6, and be first.
awarchi-rescue-end = A full hole opposite an empty one belongs to whoever lands there first, whichever side it is on.
awarchi-finish = Stop while you are ahead
awarchi-finish-1 = The computer has many beans on its side, but those will not count at the end. Sow hole 6.
awarchi-finish-2 = Now sow hole 5. It captures, and leaves your side empty, which ends the game.
awarchi-finish-end = Only the homes count in Awarchi. When you are ahead, empty your side. When you are behind, keep the game going.

## Kalah

kalah-chain = Chain your extra moves
kalah-chain-1 = Holes 4, 5 and 6 all end at home. Begin nearest to home, so that no bean spoils another hole. Sow hole 6.
kalah-chain-2 = Now hole 5. It drops a bean in hole 6 on its way.
kalah-chain-3 = Hole 6 ends at home again. Take that move before hole 4.
kalah-chain-4 = Hole 4 still has exactly enough. Sow it.
kalah-chain-end = Four beans are home, and it is still your move. Take extra moves from the home outwards.
kalah-guard = Watch their empty holes
kalah-guard-1 = The computer's hole 4 ends in its empty hole 5, opposite your six beans. Move them: sow hole 2.
kalah-guard-2 = Now watch the computer sow hole 4. There is nothing left to capture.
kalah-guard-end = Before each move, check each empty hole on the other side: can it be reached, and what lies opposite?
kalah-keep = Keep your beans at the end
kalah-keep-1 = The beans left on your side will be yours. Hole 6 would give most of them away, so sow hole 1.
kalah-keep-2 = The computer has only one bean, and must move it.
kalah-keep-3 = Make another small move that stays on your side. Sow hole 2.
kalah-keep-4 = The computer's last bean goes home, and that ends the game.
kalah-keep-end = You were behind, and you won. Near the end, make small moves and let the other side run out.

## Oware

oware-guard = Guard your ones and twos
oware-guard-1 = The computer's hole 6 ends in your hole 3, and would capture there and in hole 2. Empty the target: sow hole 3.
oware-guard-2 = Now watch the computer sow hole 6. Its last bean makes only 1.
oware-guard-end = To stop a capture, empty the target, add a bean to it, or add a bean to the hole that attacks it.
oware-hoard = Build a large hole
oware-hoard-1 = Hole 6 goes round the board, and drops two beans in the far holes. It ends one hole too soon, so add a bean: sow hole 5.
oware-hoard-2 = Now it aims at the computer's hole 5. The computer overlooks that, and sows hole 4.
oware-hoard-3 = Holes with no bean or one will get 2 or 3. Sow hole 6.
oware-hoard-end = A hole of 12 beans or more can capture even empty holes. Count where it ends, and wait for your moment.
oware-wait = Keep a move in hand
oware-wait-1 = Hole 6 captures nothing yet. Make a small move on your own side, so that the computer must move first. Sow hole 1.
oware-wait-2 = The computer has only one move, and it puts its bean where hole 6 ends.
oware-wait-3 = Now sow hole 6.
oware-wait-end = Small moves let you wait. Count them on both sides: whoever runs out first must give something away.
