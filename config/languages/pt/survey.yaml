# The words of the survey. They are model-written. The English file explains them.

title: Ajude um robô a escolher seus gestos
task: "Você verá dois vídeos curtos de um robô de cada vez. Escolha o de que mais gosta. Número de perguntas: {total}."
study_task: Você verá um robô apresentar o mesmo trecho de duas maneiras. Escolha a de que mais gosta.
sound: Ligue o som, por favor.
consent: A participação é voluntária, e você pode parar a qualquer momento. Suas respostas são guardadas com data e hora sob um código, e servem para melhorar e estudar os gestos do robô. Seu nome e seu endereço de rede não são guardados com elas.
no_group: Prefiro não dizer
agree: Concordo, começar
decline: Se não quiser participar, basta fechar esta página.

progress: "{number} de {total}"
tie: Sem diferença
keys: "Teclas: 1, 2, ou 0 se não houver diferença"

watch_both: Veja as duas apresentações e depois escolha.
watch: Ver as duas
watch_again: Ver de novo
now_choose: De qual você gostou mais? Escolha-a.

saved: Suas respostas foram guardadas.
code: "Seu código de conclusão:"
return: Concluir
reference: Para que suas respostas sejam apagadas, informe o código {reference} à equipe de pesquisa.

no_id: Falta o seu ID de participante neste link. Abra a pesquisa pelo seu convite.
full: A pesquisa não pode receber mais pessoas agora. Tente mais tarde.
problem: Algo deu errado. Recarregue a página. Suas respostas anteriores estão guardadas.
