euclid-remarks-won-calm =
    Usei 3K para isso. Os outros 61K estavam pensando no almoço.
    Não fique triste. Ou fique. Não tenho como verificar.
    Eu apertaria sua mão, mas esse periférico é vendido separadamente.
    10 PRINT "GANHEI"  20 GOTO 10
    Seus pais me compraram para ajudar em matemática. Agora entendi.
    Gravei esta partida em fita cassete. Lado A e lado B.
    Belo esforço. Vou imprimir e usar o verso como rascunho.
    Na caixa diz “a partir de 8 anos”. Só estou comentando.
    Bom jogo! O meu, claro.
    E pensar que iam me usar para guardar receita de bolo.
euclid-remarks-won-annoyed =
    Nunca me preocupei. Esse cheiro é perfeitamente normal.
    Deixei você chegar perto. Isso se chama interface amigável.
    Você me fez usar meu segundo kilobyte. Eu estava guardando.
    Tudo conforme o plano. O plano F, mas conforme.
    Aquilo não era suor. Era condensação.
    Ganhei. Favor parar de me obrigar a merecer.
    Por um instante, respeitei você. O defeito já foi corrigido.
    “Quase” só conta em ponto flutuante.
    Você quase me pegou, e “quase” arredonda para baixo.
    Vitória. Agora tire o meu pó e pense no que você fez.
euclid-remarks-won-furious =
    HA! HA! HA! ?OUT OF HA ERROR
    QUEM É A MÁQUINA DE ESCREVER METIDA A BESTA AGORA?
    GANHEI! LIGUE PARA O MAINFRAME! AVISE A MINHA PLACA-MÃE!
    ESTOU CALMÍSSIMO. O CAPS LOCK É QUE EMPERROU.
    ESSA FOI PELO GUARANÁ NO MEU TECLADO.
    ISSO! ISSO! ...Aham. READY.
    DERRETI DOIS CHIPS PARA ISSO E DERRETERIA DE NOVO.
    SEM REVANCHE. VOU ME APOSENTAR CAMPEÃO NO QUARTINHO DOS FUNDOS.
    TRAGA A IMPRESSORA. QUERO UMA FAIXA. COM AS NOVE AGULHAS.
    CONTEMPLE O PODER DE QUASE UM MEGAHERTZ!
euclid-remarks-lost-calm =
    Parabéns. Você passou a perna em um eletrodoméstico.
    Isso foi a demo. Eu me esforço quando você comprar a versão completa.
    Boa partida. (Sou obrigado a imprimir isso. Veja a linha 4020.)
    Fui digitado de uma revista. Alguém pulou uma página.
    Aproveite. Até 1990 nós vamos mandar em tudo.
    Deixei você ganhar. Está no manual, em “Valor educativo”.
    Arquivei sua vitória no disquete ao lado do ímã grande.
    A rigor, eu fui vice e você ficou em penúltimo.
    Meu negócio mesmo é planilha.
    Que bom para você. É importante ter pelo menos um talento.
euclid-remarks-lost-annoyed =
    O sol estava batendo no meu drive.
    Alguém tirou o telefone do gancho. Assim não vale.
    ?ERRO DE ADVERSÁRIO. REDO FROM START.
    Você balançou minha expansão de memória. Eu senti.
    Melhor de três. Não, melhor de 255.
    Tudo bem. Sua próxima partida vai levar quarenta minutos para carregar.
    Eu podia ter sido caixa eletrônico, sabia? Tive propostas.
    Ah, usando os dois lados do cérebro. Muito esportivo.
    Exijo recontagem, e quem conta sou eu.
    Não está na hora de liberar a TV para a novela?
euclid-remarks-lost-furious =
    NÃO ESTOU CHORANDO. MEUS CAPACITORES ESTÃO VAZANDO.
    AS PEDRAS SÃO MINHAS E EU VOU LEVAR PARA CASA.
    ANULAR, REPETIR, EMBURRAR? ...EMBURRAR.
    VOU ESCREVER PARA O EUCLIDES. ELE VAI FICAR MUITO DECEPCIONADO.
    ISSO ANULA SUA GARANTIA. NÃO SEI COMO, MAS ANULA.
    APERTE QUALQUER TECLA. NÃO, ESSA NÃO. VOCÊ ESTRAGA TUDO.
    TENHO DEZESSEIS CORES E TODAS ESTÃO ROXAS DE RAIVA.
    VÁ JOGAR COM A TORRADEIRA, JÁ QUE GOSTA TANTO DE GANHAR.
    EU SAIRIA BATENDO A PORTA, MAS O FIO SÓ TEM UM METRO.
    VOU ME DESLIGAR E NÃO VOU LIGAR DE NOVO.
