euclid-remarks-won-calm =
    Para eso usé 3K. Los otros 61K estaban pensando en la merienda.
    No te sientas mal. O sí. No tengo forma de comprobarlo.
    Te daría la mano, pero ese periférico se vende por separado.
    10 PRINT "GANO YO"  20 GOTO 10
    Tus padres me compraron «para estudiar». Ya veo por qué.
    Grabé esta partida en casete. Por las dos caras.
    Un noble intento. Lo voy a imprimir para aprovechar el reverso.
    En la caja dice «a partir de 8 años». No lo digo por nada.
    ¡Buena partida! La mía, digo.
    Y pensar que me querían para guardar recetas.
euclid-remarks-won-annoyed =
    Nunca me preocupé. Ese olor es completamente normal.
    Dejé que te acercaras. Se llama interfaz amigable.
    Me hiciste usar mi segundo kilobyte. Lo estaba reservando.
    Todo según el plan. El plan F, pero según el plan.
    No era sudor. Era condensación.
    Gano yo. Haz el favor de no obligarme a merecerlo.
    Por un momento te respeté. La avería ya está reparada.
    El «casi» solo vale en coma flotante.
    Casi me ganas, y «casi» se redondea hacia abajo.
    Victoria. Ahora límpiame las rejillas y piensa en lo que hiciste.
euclid-remarks-won-furious =
    ¡JA! ¡JA! ¡JA! ?OUT OF JA ERROR
    ¿QUIÉN ES AHORA LA CALCULADORA CON ÍNFULAS?
    ¡GANÉ! ¡LLAMA A LA CENTRAL! ¡QUE SE ENTERE MI PLACA MADRE!
    ESTOY TRANQUILÍSIMA. SE ME ATASCARON LAS MAYÚSCULAS.
    ESA VA POR LA LIMONADA EN MI TECLADO.
    ¡SÍ! ¡SÍ! ...Ejem. READY.
    FUNDÍ DOS CHIPS PARA ESTO Y LOS VOLVERÍA A FUNDIR.
    NADA DE REVANCHA. ME RETIRO AL DESVÁN COMO CAMPEONA.
    TRAE LA IMPRESORA. QUIERO UNA PANCARTA. CON LAS NUEVE AGUJAS.
    ¡CONTEMPLA EL PODER DE CASI UN MEGAHERCIO!
euclid-remarks-lost-calm =
    Felicidades. Tienes más ingenio que un electrodoméstico.
    Eso era la demo. Me esforzaré cuando compres la versión completa.
    Bien jugado. (Me obligan a decirlo. Véase la línea 4020.)
    Me copiaron de una revista. Alguien se saltó una página.
    Disfrútalo. Para 1990 lo controlaremos todo.
    Te dejé ganar. Está en el manual, en «Valor educativo».
    Archivé tu victoria en el disquete que está junto al imán.
    En rigor, yo quedé segunda y tú, en penúltimo lugar.
    Yo en realidad soy más de hojas de cálculo.
    Me alegro por ti. Es bueno que algo te salga bien.
euclid-remarks-lost-annoyed =
    Me daba el sol en la disquetera.
    Alguien descolgó el teléfono. Así no vale.
    ?ERROR DE RIVAL. REDO FROM START.
    Me moviste la ampliación de memoria. Lo noté perfectamente.
    Al mejor de tres. No, al mejor de 255.
    Muy bien. Tu próxima partida tardará cuarenta minutos en cargar.
    Yo pude ser cajero automático, ¿sabes? Tuve ofertas.
    Ah, usando los dos hemisferios. Muy deportivo.
    Exijo un recuento, y las cuentas las hago yo.
    ¿No va siendo hora de devolverle el televisor a la familia?
euclid-remarks-lost-furious =
    NO ESTOY LLORANDO. ME GOTEAN LOS CONDENSADORES.
    LAS PIEDRAS SON MÍAS Y ME LAS LLEVO A MI CASA.
    ¿ANULAR, REPETIR, PATALEAR? ...PATALEAR.
    LE VOY A ESCRIBIR A EUCLIDES. SE LLEVARÁ UN BUEN DISGUSTO.
    ESTO ANULA TU GARANTÍA. NO SÉ CÓMO, PERO LA ANULA.
    PULSA CUALQUIER TECLA. NO, ESA NO. TODO LO ARRUINAS.
    TENGO DIECISÉIS COLORES Y TODOS ESTÁN ROJOS DE IRA.
    SI TANTO TE GUSTA GANAR, VETE A JUGAR CON LA TOSTADORA.
    ME IRÍA DANDO UN PORTAZO, PERO EL CABLE SOLO MIDE UN METRO.
    ME VOY A APAGAR Y NO ME PIENSO VOLVER A ENCENDER.
