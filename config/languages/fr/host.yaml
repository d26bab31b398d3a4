# Model-written. ../en/host.yaml and docs/audience.md explain the kinds.
opening_claps:
  - À vous de choisir ! Applaudissez les deux, et plus fort votre préféré.
  - Un jeu ! Deux gestes. Applaudissez les deux. Le plus applaudi gagne.
opening_votes:
  - À vous de choisir ! Regardez les deux, et votez sur votre téléphone.
  - Un jeu ! Deux gestes, un vote. À vos téléphones !
opening_hands:
  - À vous de choisir ! Regardez les deux, puis levez la main pour votre préféré.
  - Un jeu ! Deux gestes, un vote. Préparez vos mains !
question: ["Quel geste va mieux avec « {word} » ?"]
first: ["« {word} ». Comme ça ?", "Pour « {word} », ceci ?", "Ensuite, « {word} ». Ainsi ?", "« {word} » ! Celui-ci ?"]
second: ["Ou comme ça ?", "Ou plutôt ça ?", "Ou celui-là ?"]
dance_question: ["Quel pas de danse va mieux ?"]
dance_first: ["Sur cette musique, comme ça ?", "Que dites-vous de ce pas ?", "Ici, je danse comme ça ?"]
dance_second: ["Ou comme ça ?", "Ou plutôt ce pas ?"]
vote: ["Votez !", "Un ou deux ? Votez !", "Derniers votes !"]
hands: ["Levez la main pour le premier ! Et maintenant, levez la main pour le second !"]
first_wins: ["Le premier !", "Numéro un !", "Le premier gagne !"]
second_wins: ["Le second !", "Numéro deux !", "Le second gagne !"]
draw: ["Égalité !", "Vous aimez les deux !"]
no_answer: ["Pas facile !", Passons.]
closing: ["Merci ! Je m'en souviendrai.", "C'est fini. Merci beaucoup !"]
study_opening_claps:
  - "D'abord, une question. Je vais jouer un court extrait dans deux styles. Applaudissez les deux, et plus fort le meilleur."
study_opening_votes:
  - "D'abord, une question. Je vais jouer un court extrait dans deux styles. Regardez les deux, et votez sur votre téléphone."
study_opening_hands:
  - "D'abord, une question. Je vais jouer un court extrait dans deux styles. Regardez les deux, puis levez la main pour le meilleur."
study_question: ["Quel style est le meilleur ?"]
study_first: ["Voici le premier style."]
study_second: ["Et voici le second style."]
study_closing: ["Merci ! Et maintenant, depuis le début."]
