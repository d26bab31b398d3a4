# The words of the survey. They are model-written. The English file explains them.

title: Ayuda a un robot a elegir sus gestos
task: "Verás dos vídeos cortos de un robot cada vez. Elige el que más te guste. Número de preguntas: {total}."
study_task: Verás a un robot interpretar el mismo fragmento de dos maneras. Elige la que más te guste.
sound: Activa el sonido, por favor.
consent: La participación es voluntaria y puedes dejarlo en cualquier momento. Tus respuestas se guardan con su fecha y hora bajo un código, y sirven para mejorar y estudiar los gestos del robot. Con ellas no se guardan ni tu nombre ni tu dirección de red.
no_group: Prefiero no decirlo
agree: Acepto, empezar
decline: Si no quieres participar, cierra esta página.

progress: "{number} de {total}"
tie: No hay diferencia
keys: "Teclas: 1, 2, o 0 si no hay diferencia"

watch_both: Mira las dos actuaciones y después elige.
watch: Ver las dos
watch_again: Ver otra vez
now_choose: ¿Cuál te ha gustado más? Elígela.

saved: Tus respuestas se han guardado.
code: "Tu código de finalización:"
return: Terminar
reference: Para que se borren tus respuestas, da al equipo de investigación el código {reference}.

no_id: A este enlace le falta tu identificador de participante. Abre la encuesta desde tu invitación.
full: La encuesta no admite a más personas por ahora. Inténtalo más tarde.
problem: Algo ha fallado. Vuelve a cargar la página. Tus respuestas anteriores están guardadas.
