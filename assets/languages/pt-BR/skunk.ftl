skunk-authors-table = Tabela do autor
skunk-authors-story = Em 1991, o autor do Skunk pôs frente a frente estratégias com número fixo de rolagens, até 200 pontos. O simulador dele levava quinze minutos para jogar 20.000 partidas. Veja com que frequência a primeira venceu.
skunk-authors-rerun = Refazer a tabela
skunk-authors-rolls = Rolagens por vez
skunk-authors-his = Valor dele
skunk-authors-ours = Nosso
skunk-authors-range = Faixa de 95%

skunk-skunked =
    { $who ->
        [you] Você tirou um skunk
       *[other] { $who } tirou um skunk
    }
skunk-skunked-for =
    { $who ->
        [you] Você tirou um skunk e perdeu { $pot }
       *[other] { $who } tirou um skunk e perdeu { $pot }
    }
show-skunk = SKUNK!
show-double-skunk = SKUNK DUPLO!
show-double-skunk-caption =
    { $who ->
        [you] Você perdeu tudo
       *[other] { $who } perdeu tudo
    }
skunk-double-skunked =
    { $who ->
        [you] Skunk duplo: você perdeu { $points }
       *[other] Skunk duplo: { $who } perdeu { $points }
    }
show-last-turn-caption =
    { $who ->
        [you] Você precisa superar { $lead }
       *[other] { $who } precisa superar { $lead }
    }
show-last-turn = Última vez
skunk-overtime = Prorrogação
show-overtime-caption = Tudo igual: cada um joga de novo
show-double-skunk-left =
    { $who ->
        [you] Você perdeu tudo: fica com { $left }
       *[other] { $who } perdeu tudo: fica com { $left }
    }

skunk-tagline = Rolar mais ou guardar o pote?
skunk-summary = Cada rolagem de dois dados engorda o pote, e qualquer 1 põe tudo a perder. Guarde a tempo e vença a corrida.
skunk-credit = Doug Cannon, para a HP 48, 1991
skunk-rule-roll = Role dois dados enquanto tiver coragem. Cada rolagem é somada ao pote.
skunk-rule-pass = Passe para guardar o pote e encerrar sua vez. Só contam os pontos guardados.
skunk-rule-one = Um 1 é um skunk (“gambá”): você perde o pote e a vez.
skunk-rule-two = Dois 1 são um skunk duplo: você perde também todos os seus pontos.
skunk-rule-win = Alcance a meta para vencer. Os dois jogam o mesmo número de vezes, e o empate leva à prorrogação.
skunk-lesson-1 = O Skunk é uma corrida até 100, e você tem 78. Role os dados.
skunk-lesson-2 = Nove pontos vão para o pote, e a planta cresce. Role de novo.
skunk-lesson-3 = Dezoito! Mas o pote só é seu quando você passa. Passe para guardar.
skunk-lesson-4 = Guardado. Agora observe a HP, o computador, que está de olho grande.
skunk-lesson-5 = A HP continua, embora saia um 1 em quase um terço das rolagens.
skunk-lesson-6 = Um 1 é um skunk: lá se vão o pote e a vez. Agora você rola.
skunk-lesson-7 = Isso daria 102. Passe para alcançar a meta.
skunk-lesson-8 = Vocês jogam o mesmo número de vezes, então a HP tem uma última chance.
skunk-lesson-end = Dois 1 levam todos os pontos. Você venceu! Em uma partida de verdade, na dúvida entre rolar e passar, peça uma dica.
skunk-computer = HP
skunk-subtitle = Até { $target } pontos
skunk-destination = Meta

skunk-menu-players = Quem joga?
skunk-hp-first = A HP começa
skunk-hp-first-note = A HP é o computador. Você joga depois.
skunk-hp-second = A HP joga depois
skunk-hp-second-note = Você começa, contra o computador.
skunk-two-players = Dois jogadores
skunk-two-players-note = Revezando na mesma mesa
skunk-menu-skill = Qual o nível da HP?
skunk-easy-note = Rola cinco vezes, haja o que houver
skunk-average-note = Rola três vezes e passa
skunk-challenging-note = Nunca erra
skunk-to-target = Até { $target }
skunk-menu-target = Até quanto?
skunk-short-note = Só um cheirinho
skunk-usual-note = A distância clássica
skunk-long-note = Cabem dois desastres

skunk-policy = Skunk perfeito
skunk-policy-pass-at = Passe com um pote de { $pot }
skunk-policy-own = Seus pontos
skunk-policy-rival = Pontos do rival
skunk-policy-seat = Seu lugar
skunk-policy-note = Quanto mais atrás você está, mais precisa arriscar. Com muitos pontos, um skunk duplo custa mais caro, então passe antes.
skunk-policy-axis = Pontos do rival, para cima
skunk-policy-pot = Pote

show-myth = MITO
show-myth-caption = Os dados não têm memória. Não existe “agora vai”.

skunk-risk = Risco de skunk: { $percent }%
skunk-risk-at-stake = Risco de skunk: { $percent }%, com { $pot } em jogo
skunk-pass-to-win = Passe e vença!
skunk-can-pass-to-win =
    { $who ->
        [you] Se passar, você vence
       *[other] Se passar, { $who } vence
    }
skunk-overtime-last-turn = Prorrogação, última chance: mais { $needed } para vencer
skunk-last-turn = Última chance: mais { $needed } para vencer

skunk-style =
    { $rung ->
        [0] Rola sempre cinco vezes. Guarde cedo e espere o skunk.
        [1] Guarda logo os primeiros pontos. Com sangue-frio, você a supera.
        [2] Rola três vezes, na frente ou atrás, até na última chance.
        [3] Guarda com 18 e nunca olha o placar. Você deve olhar.
       *[4] Sabe o risco de cada pote. Só os dados ganham dela.
    }
