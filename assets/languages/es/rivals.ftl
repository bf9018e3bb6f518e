rival-name =
    { $rival ->
        [mouse] Pipo
        [rabbit] Malva
        [badger] Cardo
        [fox] Rufo
       *[owl] Minerva
    }
rival-says = { $name }: { $words }
rival-greeting =
    { $line ->
        [mouse-1] ¡Uy, un juego! ¿De qué lado se pone?
        [mouse-2] ¡Estuve practicando! Bueno, casi.
        [rabbit-1] Hola. No me trates muy mal, ¿sí?
        [rabbit-2] Ay, ojalá lo pasemos bien.
        [badger-1] Siéntate, pues. Ojo con la mesa.
        [badger-2] Vamos. Sin perder el tiempo.
        [fox-1] ¿Le ponemos un poco de emoción?
        [fox-2] Hoy tengo suerte. Como casi siempre.
        [owl-1] Buenas noches. ¿Empezamos?
       *[owl-2] Tómate el tiempo que necesites.
    }
rival-own-gain =
    { $line ->
        [mouse-1] ¿Eso lo hice yo? ¡Lo hice yo!
        [mouse-2] ¡Iiii! ¡Todo mío!
        [rabbit-1] Ay, espero que no te moleste.
        [rabbit-2] Salió mejor de lo que temía.
        [badger-1] Con eso basta.
        [badger-2] Despacio y con buena letra.
        [fox-1] La suerte es de los descarados.
        [fox-2] Esto me lo voy guardando.
        [owl-1] Más o menos lo que esperaba.
       *[owl-2] Poca cosa, pero bien puesta.
    }
rival-own-loss =
    { $line ->
        [mouse-1] ¡Ups! ¿Adónde se fue todo?
        [mouse-2] Una más, dije. ¡Solo una más!
        [rabbit-1] Ay, ay, ay.
        [rabbit-2] Ya sabía yo que tenía que parar.
        [badger-1] Bah.
        [badger-2] Nunca me fie de los dados.
        [fox-1] Todo es parte del plan.
        [fox-2] Lo que fácil viene, fácil se va.
        [owl-1] Buena decisión. Malos dados.
       *[owl-2] Hasta lo improbable tiene su día.
    }
rival-their-loss =
    { $line ->
        [mouse-1] ¡Uy! ¡A mí me pasa todo el tiempo!
        [mouse-2] ¿Eso tenía que pasar?
        [rabbit-1] Ay, qué penita me da.
        [rabbit-2] No quise ni mirar.
        [badger-1] Así son los dados.
        [badger-2] Arriba ese ánimo.
        [fox-1] Qué lástima. De verdad.
        [fox-2] Oh, qué tragedia la tuya.
        [owl-1] Los dados no guardan rencor.
       *[owl-2] Fue el azar, nada más.
    }
rival-good-move =
    { $line ->
        [mouse-1] ¡Guau! ¿Me enseñas a hacer eso?
        [mouse-2] ¡Jamás se me habría ocurrido!
        [rabbit-1] Ay, qué ingenioso.
        [rabbit-2] Ahora sí que estoy nerviosa.
        [badger-1] No está mal.
        [badger-2] Mm. Tú ya habías jugado.
        [fox-1] Conque tienes colmillos.
        [fox-2] Esa me habría gustado robarla.
        [owl-1] Justo lo que habría jugado yo.
       *[owl-2] Bien visto.
    }
rival-bad-move =
    { $line ->
        [mouse-1] ¡Yo habría hecho lo mismo!
        [mouse-2] ¡Uy, esa me gusta!
        [rabbit-1] Ay. ¿Lo pensaste bien?
        [rabbit-2] Yo no quería decir nada.
        [badger-1] Yo eso no lo habría hecho.
        [badger-2] Mucha prisa.
        [fox-1] Cuánta generosidad.
        [fox-2] Sigue así, por favor.
        [owl-1] Había algo mejor.
       *[owl-2] Esa la podemos repasar luego.
    }
rival-won =
    { $line ->
        [mouse-1] ¿Gané? ¡Gané! ¿Qué gané?
        [mouse-2] ¡Otra, otra! ¡Antes de que se me olvide!
        [rabbit-1] Lo siento mucho. Fue sin querer.
        [rabbit-2] Jugaste de maravilla, de verdad.
        [badger-1] Juego limpio. Pon el café.
        [badger-2] Así se hace. ¿Otra?
        [fox-1] Nada en la manga. Ni mangas tengo.
        [fox-2] ¿Doble o nada?
        [owl-1] Gracias. Quizá te interese el análisis.
       *[owl-2] Un placer. Cada vez estás más cerca.
    }
rival-lost =
    { $line ->
        [mouse-1] ¡Qué divertido! ¿Quién ganó?
        [mouse-2] ¡Eres lo mejor que he visto hoy!
        [rabbit-1] ¡Ay, muy bien! Qué alivio.
        [rabbit-2] Me alegro de que ganaras tú.
        [badger-1] Perdí con todas las de la ley. Bah.
        [badger-2] Victoria merecida.
        [fox-1] Cazaste al zorro. Ni una palabra.
        [fox-2] Esta me la pienso cobrar, ¿sabes?
        [owl-1] Bien jugado. Esta no la olvidaré.
       *[owl-2] Qué grata sorpresa. Gracias.
    }
