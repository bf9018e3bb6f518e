euclid-i-start = Eu começo
euclid-other-starts = { $name } começa

euclid-rule-take = Tire da pilha maior o número de pedras da menor: uma vez, duas ou quantas couberem.
euclid-rule-forced = Quando só cabe uma vez, a jogada é forçada. A graça do jogo é forçar o rival.
euclid-rule-win = Quem esvazia uma pilha vence.
euclid-secret-show = Existe um segredo: quero ver
euclid-secret-hide = Ocultar o segredo
euclid-secret-rectangle = Imagine as pilhas como os lados de um retângulo. Cada jogada corta quadrados de uma ponta, e o que sobra é a próxima posição.
euclid-secret-golden = O retângulo áureo, com comprimento de 1,618 vez a largura, perde um quadrado e continua áureo, para sempre. Em um mais atarracado só cabe um quadrado: a jogada é forçada e deixa um mais comprido que o áureo. Dali, você sempre pode voltar a um mais atarracado.
euclid-secret = Então deixe a pilha maior com menos de 1,618 vez a menor, e você vencerá.
euclid-ratio-wins = { $long } ÷ { $short } = { $ratio }: quem joga vence
euclid-ratio-loses = { $long } ÷ { $short } = { $ratio }: quem joga perde

euclid-tagline = Tire a última pedra.
euclid-summary = Tire da pilha maior um múltiplo da menor, e esvazie uma pilha para vencer. Deixe o rival sem escolha e veja o computador perder a paciência.
euclid-credit = hydrophilic, para Commodore 128, 2019, baseado no jogo de Cole e Davie, de 1969
euclid-lesson-1 = A pilha maior está em grupos de cinco, o tamanho da menor. Tire dois grupos.
euclid-lesson-2 = Sete e cinco. Só cabe um grupo, então a jogada do computador é forçada.
euclid-lesson-3 = Cinco e dois. Se você tirar dois grupos, o computador fecha o jogo. Tire só um.
euclid-lesson-4 = Três e dois: forçada de novo. Ele não está gostando nada.
euclid-lesson-5 = Agora a pilha menor cabe certinho. Tire os dois grupos.
euclid-lesson-end = Quem esvazia uma pilha vence. Fique com as escolhas e deixe as jogadas forçadas para o rival.
euclid-standing = { $larger } e { $smaller }
euclid-took =
    { $who ->
        [you] Você tirou { $stones }, deixando { $larger } e { $smaller }
       *[other] { $who } tirou { $stones }, deixando { $larger } e { $smaller }
    }
euclid-forced-you = { $name } forçou sua jogada!
euclid-forced-other =
    { $who ->
        [you] Você forçou a jogada de { $other }!
       *[other] { $who } forçou a jogada de { $other }!
    }
euclid-review-took =
    { $who ->
        [you] Você tirou { $multiple } × { $smaller }
       *[other] { $who } tirou { $multiple } × { $smaller }
    }
euclid-last-stone = Lá se foi a última pedra
euclid-began-at = As pilhas começaram com { $larger } e { $smaller }.

euclid-one-person = Uma pessoa
euclid-two-people = Duas pessoas
euclid-players = Jogadores
euclid-piles-as-for = Dificuldade
euclid-deal = Início
euclid-first-pile = Primeira pilha
euclid-second-pile = Segunda pilha
euclid-pile-hint = 1 a { $most }
euclid-pile-range = Uma pilha tem de 1 a { $most } pedras.
euclid-deal-choose = Ver e escolher
euclid-deal-choose-note = Você vê as pilhas e diz quem começa, então nenhuma partida já nasce perdida.
euclid-deal-random = Sorteio
euclid-deal-random-note = Pilhas quaisquer de até 99, e você começa, com ou sem vantagem.
euclid-deal-typed = Sob medida
euclid-deal-typed-note = As pilhas que você quiser, até 999. A partida não entra no histórico.
euclid-greeting-easy = Eu meço as pilhas no olhômetro.
euclid-greeting-average = Enxergo três jogadas à frente. Depois, eu chuto.
euclid-greeting-challenging = Quase nunca erro, e prefiro não tocar no assunto.
euclid-greeting-perfect = Só preciso de um erro seu. Sem pressa.

euclid-who-starts = Estude as pilhas. Quem começa?
euclid-would-win = Isso esvazia a pilha e vence
euclid-forced-leaves = Forçada: ficam { $left } e { $smaller }
euclid-leaves = Ficam { $left } e { $smaller }
euclid-fewer = Menos
euclid-more = Mais
euclid-take = Tirar
euclid-take-forced = Forçada: tirar { $smaller }
euclid-take-multiple = Tirar { $multiple } × { $smaller }

show-tantrum = Chilique!
show-tantrum-caption = O computador espalha as pedras
euclid-calm = Calmo
euclid-annoyed = Irritado
euclid-furious = Furioso

euclid-style =
    { $rung ->
        [0] Tira tudo o que pode, mesmo quando devia deixar um pouco.
        [1] Tira o mínimo possível. A escolha de verdade fica com você.
        [2] Enxerga as três últimas jogadas. Estique a partida.
        [3] Erra de vez em quando, mas só longe do fim.
       *[4] Nunca erra. Escolha bem quem começa.
    }
