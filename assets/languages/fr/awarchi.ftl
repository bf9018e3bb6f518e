awarchi-tagline = Sème, capture, engrange.
kalah-tagline = Le mancala le plus connu.
kalah-summary = Prends les graines d'un trou et sème-les autour du plateau. Finis dans ton grenier pour rejouer, ou dans un de tes trous vides pour capturer.
awarchi-summary = Prends les graines d'un trou et sème-les autour du plateau. Finis dans ton grenier pour rejouer, ou dans un trou vide pour capturer. Kalah est le mancala le plus connu.
awarchi-credit = Jérôme Mathevet, pour RISC OS, 1997
kalah-rule-sow = Prends toutes les graines d'un de tes six trous et sème-les une à une dans le sens antihoraire, en sautant le grenier adverse.
kalah-rule-capture = Si elle tombe dans un de tes trous vides, elle capture les graines d'en face, et le tout va dans ton grenier.
awarchi-rule-sow = Prends toutes les graines d'un de tes six trous et sème-les une à une dans le sens antihoraire, greniers compris.
awarchi-rule-capture = Si elle tombe dans un trou vide, elle capture les graines d'en face, et le tout va dans ton grenier.
awarchi-rule-again = Si la dernière graine tombe dans ton grenier, tu rejoues.
awarchi-rule-win = La partie s'arrête dès qu'un camp est vide. Le grenier le plus rempli l'emporte.
awarchi-and-kalah = À Awarchi, tu sèmes dans les deux greniers, tu joues deux fois au plus, tu captures dans les deux camps, et les graines restantes ne sont à personne. À Kalah, tu sautes le grenier adverse, tu rejoues sans limite, tu ne captures que dans ton camp, et tu gardes tes graines restantes.
kalah-lesson-4 = Sa dernière graine est tombée dans ton trou vide, mais à Kalah on ne capture que dans son propre camp. Sème le trou 5.
awarchi-lesson-4 = À Awarchi, ça marche dans les deux camps : gare à tes trous vides. Sème le trou 5.
awarchi-lesson-1 = Ton camp est celui aux numéros encadrés. Choisis le trou 3 : ses graines sont semées une à une, vers ton grenier.
awarchi-lesson-2 = La dernière graine est au grenier, donc tu rejoues. Sème le trou 1, qui finit dans un trou vide.
awarchi-lesson-3 = Tombée dans un trou vide, la dernière graine capture celles d'en face. Maintenant, regarde l'ordi.
awarchi-lesson-end = La partie s'arrête quand un camp est vide, et le grenier le plus rempli l'emporte. Pointe un trou, ou fais un appui long, pour voir ce qu'il ferait.
awarchi-house-rules-subtitle = Règles maison · { $opponents }
awarchi-captured =
    { $who ->
        [you] Dernière graine dans un trou vide : tu en captures { $beans }
       *[other] Dernière graine dans un trou vide : { $who } en capture { $beans }
    }
awarchi-extra-move =
    { $who ->
        [you] Dernière graine au grenier : tu rejoues
       *[other] Dernière graine au grenier : { $who } rejoue
    }
awarchi-move-limit = Encore au grenier, mais c'est deux coups par tour au plus
kalah-rule-win = La partie s'arrête dès qu'un camp est vide, et les graines de l'autre vont à leur propriétaire. Le grenier le plus rempli l'emporte.

awarchi-preview-capture = Finit dans un trou vide : en capture { $beans }
awarchi-preview-again = Finit dans ton grenier : tu rejoues
awarchi-preview-limit = Finit dans ton grenier, mais c'est deux coups au plus

awarchi-no-perfect = Parfait joue avec 3 graines par trou, ou 4 avec les règles d'origine d'Awarchi ou de Kalah.
awarchi-beans-a-hole = Graines par trou
awarchi-rules = Règles
awarchi-sow-far-home = Semer dans le grenier adverse
awarchi-two-move-limit = Deux coups par tour au plus
awarchi-far-capture = Capturer des deux côtés
awarchi-empty-capture = Capturer sans rien en face
awarchi-count-leftovers = Chacun garde ses graines restantes
awarchi-house-rules = Règles maison
