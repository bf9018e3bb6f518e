rival-name =
    { $rival ->
        [mouse] Pingo
        [rabbit] Camomila
        [badger] Espinho
        [fox] Ferrugem
       *[owl] Minerva
    }
rival-says = { $name }: { $words }
rival-greeting =
    { $line ->
        [mouse-1] Oba, um jogo! Qual é o lado de cima?
        [mouse-2] Eu treinei! Quer dizer, eu ia.
        [rabbit-1] Oi. Pega leve comigo, tá?
        [rabbit-2] Ai, tomara que a gente se divirta.
        [badger-1] Senta aí. Cuidado com a mesa.
        [badger-2] Vamos. Sem enrolação.
        [fox-1] Que tal deixar isso mais interessante?
        [fox-2] Hoje estou com sorte. Como sempre.
        [owl-1] Boa noite. Vamos começar?
       *[owl-2] Leve o tempo que precisar.
    }
rival-own-gain =
    { $line ->
        [mouse-1] Fui eu que fiz isso? Fui eu!
        [mouse-2] Iiiic! Tudo meu!
        [rabbit-1] Ai, espero que você não se importe.
        [rabbit-2] Foi melhor do que eu temia.
        [badger-1] Dá pro gasto.
        [badger-2] Devagar e sempre.
        [fox-1] A sorte gosta de cara de pau.
        [fox-2] Vou só guardar isto aqui.
        [owl-1] Mais ou menos o que eu esperava.
       *[owl-2] Pouca coisa, mas bem colocada.
    }
rival-own-loss =
    { $line ->
        [mouse-1] Opa! Cadê tudo?
        [mouse-2] Só mais uma, eu disse. Só mais uma!
        [rabbit-1] Ai, ai, ai.
        [rabbit-2] Eu sabia que devia ter parado.
        [badger-1] Humpf.
        [badger-2] Nunca confiei em dados.
        [fox-1] Tudo parte do plano.
        [fox-2] O que vem fácil vai fácil.
        [owl-1] A escolha certa. Os dados errados.
       *[owl-2] Até o improvável tem seu dia.
    }
rival-their-loss =
    { $line ->
        [mouse-1] Ih! Isso vive acontecendo comigo!
        [mouse-2] Era para acontecer isso?
        [rabbit-1] Ai, que dó.
        [rabbit-2] Nem tive coragem de olhar.
        [badger-1] Dado é assim mesmo.
        [badger-2] Cabeça erguida.
        [fox-1] Que pena. De coração.
        [fox-2] Oh, que tragédia a sua.
        [owl-1] Os dados não guardam rancor.
       *[owl-2] Foi o acaso, nada mais.
    }
rival-good-move =
    { $line ->
        [mouse-1] Uau! Me ensina essa?
        [mouse-2] Eu nunca ia pensar nisso!
        [rabbit-1] Ai, que esperteza.
        [rabbit-2] Agora fiquei nervosa de verdade.
        [badger-1] Nada mau.
        [badger-2] Hum. Você já jogou antes.
        [fox-1] Então você tem garras.
        [fox-2] Essa eu queria ter roubado.
        [owl-1] Exatamente o que eu jogaria.
       *[owl-2] Bem pensado.
    }
rival-bad-move =
    { $line ->
        [mouse-1] Eu faria igualzinho!
        [mouse-2] Oba, gostei dessa!
        [rabbit-1] Ai. Tem certeza mesmo?
        [rabbit-2] Eu não quis dizer nada.
        [badger-1] Eu não faria isso.
        [badger-2] Muita pressa.
        [fox-1] Quanta generosidade.
        [fox-2] Continue assim, por favor.
        [owl-1] Havia algo melhor.
       *[owl-2] Podemos rever essa depois.
    }
rival-won =
    { $line ->
        [mouse-1] Ganhei? Ganhei! O que eu ganhei?
        [mouse-2] De novo! De novo! Antes que eu esqueça!
        [rabbit-1] Desculpa. Foi sem querer.
        [rabbit-2] Você jogou lindamente, de verdade.
        [badger-1] Jogo limpo. Vai passar um café.
        [badger-2] É assim que se faz. Outra?
        [fox-1] Nada na manga. Nem manga eu tenho.
        [fox-2] O dobro ou nada?
        [owl-1] Obrigada. Vale a pena ver a análise.
       *[owl-2] Um prazer. Você está chegando perto.
    }
rival-lost =
    { $line ->
        [mouse-1] Que legal! Quem ganhou?
        [mouse-2] Ninguém jogou melhor comigo hoje!
        [rabbit-1] Ai, parabéns! Que alívio.
        [rabbit-2] Que bom que foi você.
        [badger-1] Derrota justa. Humpf.
        [badger-2] Essa você mereceu.
        [fox-1] Enganou a raposa. Não espalha.
        [fox-2] Vai ter troco, viu?
        [owl-1] Belo jogo. Vou me lembrar deste.
       *[owl-2] Que grata surpresa. Obrigada.
    }
