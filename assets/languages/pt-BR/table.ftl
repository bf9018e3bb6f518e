hint-thinking = Pensando…

result-winner = { $name } · vitória

dice-pass = Passar
dice-pass-for = Passar +{ $pot }
dice-roll = Rolar
dice-long-sum = … + { $sum } em { $rolls } rolagens

dice-rolled =
    { $who ->
        [you] Você tirou { $first } e { $second }
       *[other] { $who } tirou { $first } e { $second }
    }
dice-in-pot = { $pot } no pote
dice-passed =
    { $who ->
        [you] Você passou
       *[other] { $who } passou
    }
show-big-bank = +{ $pot }!
show-big-bank-caption =
    { $who ->
        [you] Você guardou uma bolada
       *[other] { $who } guardou uma bolada
    }
dice-banked =
    { $who ->
        [you] Você guardou { $pot }
       *[other] { $who } guardou { $pot }
    }
dice-lost-turn =
    { $who ->
        [you] Você perdeu a vez
       *[other] { $who } perdeu a vez
    }
dice-lost-pot =
    { $who ->
        [you] Você perdeu um pote de { $pot }
       *[other] { $who } perdeu um pote de { $pot }
    }
review-rolled =
    { $who ->
        [you] Você tirou { $roll }
       *[other] { $who } tirou { $roll }
    }
review-passed =
    { $who ->
        [you] Você passou com { $pot }
       *[other] { $who } passou com { $pot }
    }

versus = { $first } × { $second }
table-players =
    { $count ->
        [2] Dois jogadores
        [3] Três jogadores
       *[4] Quatro jogadores
    }
all-games = Jogos
table-hint = Dica
open-rules = Regras
table-menu = Menu

name-partly-drawn-at-table = As fontes não têm alguns caracteres do nome do jogador { $number }, que aparecem como quadrados. O nome fica salvo inteiro.

setup-start = Começar
go-back = Voltar
setup-subtitle = Novo jogo
name-hint = Digite um nome
setup-your-name = Seu nome
setup-names = Nomes
setup-names-note = Todos os jogos usam estes nomes. Contra o computador, você é o jogador 1.
name-partly-drawn = As fontes não têm alguns desses caracteres, que aparecem como quadrados. O nome fica salvo inteiro.

plate-playing-at = Jogando · { $level }
plate-your-turn = Sua vez
plate-playing = Jogando
plate-game-over = Fim de jogo
plate-waiting = Esperando
table-undo = Desfazer
table-redo = Refazer

turn-of-another =
    { $who ->
        [you] Sua vez. Para trocar os controles, abra o menu.
       *[other] Vez de { $who }. Para trocar os controles, abra o menu.
    }
move-refused = { $why } Esta partida não pode continuar, mas você pode reiniciá-la pelo menu.

seat-computer = CPU
standing-scores = { $first } a { $second }
result-new-game = Novo jogo
game-not-counted = Esta partida não conta no seu histórico, pois não foi jogada desde o início.

seat-you = Você
seat-namesake = { $name } ({ $number })
opponent-with-strength = { $name } ({ $strength })
whose-turn =
    { $who ->
        [you] Sua vez
       *[other] Vez de { $who }
    }
outcome-draw = Empate!
outcome-won =
    { $who ->
        [you] Você venceu!
       *[other] { $who } venceu!
    }
outcome-shared = { $names } dividem a vitória!
names-joined = { $first } e { $second }

a-person = Uma pessoa
none-yet = Nada ainda.
