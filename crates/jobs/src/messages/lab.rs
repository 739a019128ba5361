//! The words of the balance lab and of its report.

use overhand_problem::Text;

overhand_problem::messages! {
    pub(crate) fn one_game() {
        en: "1 game",
        es: "1 partida",
    }

    pub(crate) fn games(count: &str) {
        en: "{count} games",
        es: "{count} partidas",
    }

    pub(crate) fn percent(number: &str) {
        en: "{number}%",
        es: "{number}\u{a0}%",
    }

    pub(crate) fn was(value: &str) {
        en: "was {value}",
        es: "antes {value}",
    }

    pub(crate) fn games_by_bots(games: &str, bots: Text, seed: u64) {
        en: "{games} by {bots}, from seed {seed}",
        es: "{games} de {bots}, con la semilla {seed}",
    }

    pub(crate) fn random_bots() {
        en: "bots that choose at random",
        es: "bots que eligen al azar",
    }

    pub(crate) fn thinking_bots() {
        en: "bots that think ahead",
        es: "bots que piensan",
    }

    pub(crate) fn these_bots(names: &str) {
        en: "the bots {names}",
        es: "los bots {names}",
    }

    pub(crate) fn more_are_not_listed(count: usize) {
        en: "Not listed: {count} more.",
        es: "Hay {count} más.",
    }

    pub(crate) fn card_added(name: &str) {
        en: "{name} was added",
        es: "Se añadió {name}",
    }

    pub(crate) fn card_removed(name: &str) {
        en: "{name} was taken out",
        es: "Se quitó {name}",
    }

    pub(crate) fn card_renamed(before: &str, after: &str) {
        en: "{before} was renamed {after}",
        es: "{before} pasó a llamarse {after}",
    }

    pub(crate) fn copies_changed(name: &str, before: u32, after: u32) {
        en: "{name}: copies {before} → {after}",
        es: "{name}: copias {before} → {after}",
    }

    pub(crate) fn cell_changed(name: &str, column: &str, before: &str, after: &str) {
        en: "{name}: {column} {before} → {after}",
        es: "{name}: {column} {before} → {after}",
    }

    pub(crate) fn cell_rewritten(name: &str, column: &str) {
        en: "{name}: {column} was rewritten",
        es: "{name}: se reescribió {column}",
    }

    pub(crate) fn script_changed(file: &str) {
        en: "The script {file} changed",
        es: "Cambió el script {file}",
    }

    pub(crate) fn setup_changed() {
        en: "The table's set-up changed",
        es: "Cambió la preparación de la mesa",
    }

    pub(crate) fn definitions_changed() {
        en: "The effects or the look-up tables changed",
        es: "Cambiaron los efectos o las tablas de consulta",
    }

    pub(crate) fn against_earlier_run() {
        en: "Against an earlier run",
        es: "Frente a una prueba anterior",
    }

    pub(crate) fn against_variant(variant: &str) {
        en: "Against the variant {variant}",
        es: "Frente a la variante {variant}",
    }

    pub(crate) fn against_plain_game() {
        en: "Against the game with no variant",
        es: "Frente al juego sin variante",
    }

    pub(crate) fn game_is_the_same() {
        en: "The cards and the rules are the same in both.",
        es: "Las cartas y las reglas son las mismas.",
    }

    pub(crate) fn no_real_difference() {
        en: "No figure moved by more than luck could move it.",
        es: "Ninguna cifra se movió más de lo que la movería la suerte.",
    }

    pub(crate) fn other_bots_played() {
        en: "Other bots played that run, which moves the figures too.",
        es: "Aquella prueba la jugaron otros bots, y eso también mueve las cifras.",
    }

    pub(crate) fn more_figures_moved(count: usize) {
        en: "Other figures that moved: {count}.",
        es: "Otras cifras que se movieron: {count}.",
    }

    pub(crate) fn wins_of(seat: &str) {
        en: "{seat} wins",
        es: "{seat} gana",
    }

    pub(crate) fn score_of(seat: &str) {
        en: "Score of {seat}",
        es: "Puntuación de {seat}",
    }

    pub(crate) fn effect_of(card: &str) {
        en: "Effect of {card}",
        es: "Efecto de {card}",
    }

    pub(crate) fn who_wins() {
        en: "Who wins",
        es: "Quién gana",
    }

    pub(crate) fn draws() {
        en: "Draws",
        es: "Empates",
    }

    pub(crate) fn line_marks_even_share() {
        en: "The line marks an even share of the wins.",
        es: "La línea marca un reparto igual de las victorias.",
    }

    pub(crate) fn how_long() {
        en: "How long a game lasts",
        es: "Cuánto dura una partida",
    }

    pub(crate) fn moves_on_average() {
        en: "Average moves",
        es: "Media de jugadas",
    }

    pub(crate) fn games_of_length(moves: &str, games: &str) {
        en: "{moves} moves: {games}",
        es: "{moves} jugadas: {games}",
    }

    pub(crate) fn skill_against_chance() {
        en: "Skill against chance",
        es: "Habilidad frente a azar",
    }

    pub(crate) fn thinking_bot() {
        en: "Thinking bot",
        es: "Bot que piensa",
    }

    pub(crate) fn how_skill_is_measured(games: &str) {
        en: "How often each wins against bots that choose at random. The thinking bot played {games}, taking each seat in turn.",
        es: "Cuánto gana cada uno contra bots que eligen al azar. El bot que piensa jugó {games}, rotando por los asientos.",
    }

    pub(crate) fn average_scores() {
        en: "Average scores",
        es: "Puntuaciones medias",
    }

    pub(crate) fn own_measures() {
        en: "The game's own measures, on average",
        es: "Medidas propias del juego, de media",
    }

    pub(crate) fn never_chosen() {
        en: "Choices that were never taken",
        es: "Opciones que nunca se eligieron",
    }

    pub(crate) fn times_offered() {
        en: "Each figure is how often the choice was on offer.",
        es: "Cada cifra es cuántas veces se ofreció la opción.",
    }

    pub(crate) fn when_people_play() {
        en: "When people play",
        es: "Cuando juegan personas",
    }

    pub(crate) fn people_finished(games: &str, moves: &str, judgement: Text) {
        en: "People finished {games} at the table, of {moves} moves on average. {judgement}",
        es: "Las personas terminaron {games} en la mesa, de {moves} jugadas de media. {judgement}",
    }

    pub(crate) fn people_differ() {
        en: "Their results differ from the bots' by more than luck.",
        es: "Sus resultados difieren de los de los bots más que por suerte.",
    }

    pub(crate) fn people_are_within_luck() {
        en: "So far, luck could explain any difference from the bots.",
        es: "Por ahora, la suerte explicaría cualquier diferencia con los bots.",
    }

    pub(crate) fn could_not_finish(games: &str) {
        en: "{games} could not be finished",
        es: "Sin terminar: {games}",
    }

    pub(crate) fn unfinished_are_left_out() {
        en: "They are left out of the other figures, so mend the faults first.",
        es: "No cuentan en las demás cifras, así que arregla antes los fallos.",
    }

    pub(crate) fn wins_against(best: &str, most: &str, worst: &str, least: &str) {
        en: "{best} wins {most} of the games, and {worst} {least}.",
        es: "{best} gana el {most} de las partidas, y {worst} el {least}.",
    }

    pub(crate) fn bots_differ() {
        en: "The seats have different bots",
        es: "Los asientos tienen bots distintos",
    }

    pub(crate) fn favoured(seat: &str) {
        en: "{seat} is favoured",
        es: "{seat} tiene ventaja",
    }

    pub(crate) fn slightly_favoured(seat: &str) {
        en: "{seat} has a slight edge",
        es: "{seat} tiene una ligera ventaja",
    }

    pub(crate) fn seats_are_even() {
        en: "The seats are even",
        es: "Los asientos están igualados",
    }

    pub(crate) fn too_few_to_judge_seats() {
        en: "Too few games to judge the seats",
        es: "Faltan partidas para juzgar los asientos",
    }

    pub(crate) fn any_lead_is_under(points: &str) {
        en: "Any lead is under {points} points of win rate.",
        es: "Cualquier ventaja es de menos de {points} puntos.",
    }

    pub(crate) fn no_card_stands_out() {
        en: "No card stands out",
        es: "Ninguna carta destaca",
    }

    pub(crate) fn one_card_stands_out() {
        en: "One card stands out",
        es: "Destaca una carta",
    }

    pub(crate) fn cards_stand_out(count: usize) {
        en: "{count} cards stand out",
        es: "Destacan {count} cartas",
    }

    pub(crate) fn effects_known_within(points: &str) {
        en: "Each card's effect is known to within {points} points.",
        es: "El efecto de cada carta se conoce con un margen de {points} puntos.",
    }

    pub(crate) fn names_and_more(names: &str, count: usize) {
        en: "{names} and {count} more",
        es: "{names} y {count} más",
    }

    pub(crate) fn strong_cards(names: &str) {
        en: "Strong: {names}.",
        es: "Fuertes: {names}.",
    }

    pub(crate) fn weak_cards(names: &str) {
        en: "Weak: {names}.",
        es: "Débiles: {names}.",
    }

    pub(crate) fn strong_and_weak_cards(strong: &str, weak: &str) {
        en: "Strong: {strong}. Weak: {weak}.",
        es: "Fuertes: {strong}. Débiles: {weak}.",
    }

    pub(crate) fn skill_pays() {
        en: "Skill pays",
        es: "La habilidad cuenta",
    }

    pub(crate) fn skill_does_not_show() {
        en: "Skill does not clearly beat luck",
        es: "La habilidad no supera claramente a la suerte",
    }

    pub(crate) fn thinking_wins(share: &str, by_chance: &str) {
        en: "Thinking ahead wins {share} of the games, where luck would win {by_chance}.",
        es: "Pensar gana el {share} de las partidas, y la suerte ganaría el {by_chance}.",
    }

    pub(crate) fn strong() {
        en: "Strong",
        es: "Fuerte",
    }

    pub(crate) fn weak() {
        en: "Weak",
        es: "Débil",
    }

    pub(crate) fn no_figure() {
        en: "No figure",
        es: "Sin cifra",
    }

    pub(crate) fn how_to_read_effects() {
        en: "Getting a card at +5, in place of an average one, turns a 50% chance of winning into 55%. A card is flagged only if luck cannot explain its figure.",
        es: "Recibir una carta con +5, en vez de una corriente, convierte un 50\u{a0}% de ganar en un 55\u{a0}%. Solo se marca si la suerte no explica su cifra.",
    }

    pub(crate) fn fault_met(games: &str, seed: u64) {
        en: "It ended {games}. The first has the seed {seed}.",
        es: "Interrumpió {games}. La primera tiene la semilla {seed}.",
    }

    pub(crate) fn shortest_game() {
        en: "The shortest",
        es: "La más corta",
    }

    pub(crate) fn longest_game() {
        en: "The longest",
        es: "La más larga",
    }

    pub(crate) fn a_draw() {
        en: "A draw",
        es: "Un empate",
    }

    pub(crate) fn a_win_for(seat: &str) {
        en: "A win for {seat}",
        es: "Una victoria de {seat}",
    }

    pub(crate) fn balance_report() {
        en: "Balance report",
        es: "Informe de equilibrio",
    }

    pub(crate) fn what_changed() {
        en: "What was changed",
        es: "Qué se cambió",
    }

    pub(crate) fn what_it_did() {
        en: "What it did",
        es: "Qué efecto tuvo",
    }

    pub(crate) fn changed() {
        en: "Changed",
        es: "Cambiada",
    }

    pub(crate) fn faults_title() {
        en: "Faults",
        es: "Fallos",
    }

    pub(crate) fn cards_title() {
        en: "Each card's effect on winning",
        es: "El efecto de cada carta en la victoria",
    }

    pub(crate) fn about_margins() {
        en: "A figure after ± is a margin: the true value lies within it 19 times in 20. Bots do not play as people do, so take these figures as leads to try at a real table.",
        es: "La cifra tras ± es un margen: el valor real está dentro de él 19 de cada 20 veces. Los bots no juegan como las personas, así que toma estas cifras como pistas para probar en una mesa de verdad.",
    }

    pub(crate) fn made_with_overhand() {
        en: "Made with Overhand.",
        es: "Hecho con Overhand.",
    }

    pub(crate) fn report_must_be_html(file: &str) {
        en: "the report is a web page, so `{file}` must end in .html",
        es: "el informe es una página web, así que `{file}` debe terminar en .html",
    }

    pub(crate) fn losses() {
        en: "Losses",
        es: "Derrotas",
    }

    pub(crate) fn random_bot() {
        en: "Random bot",
        es: "Bot al azar",
    }

    pub(crate) fn lengths_range(shortest: u32, longest: u32, median: u32) {
        en: "Games took from {shortest} to {longest} moves, and half of them {median} or fewer.",
        es: "Las partidas duraron de {shortest} a {longest} jugadas, y la mitad {median} o menos.",
    }

    pub(crate) fn all_equally_long() {
        en: "Every game took the same number of moves.",
        es: "Todas las partidas duraron lo mismo.",
    }

    pub(crate) fn simulator_warns() {
        en: "Take these figures with care",
        es: "Toma estas cifras con cautela",
    }

    pub(crate) fn not_compared_yet() {
        en: "The figures are compared once both runs have ended.",
        es: "Las cifras se comparan cuando terminan las dos pruebas.",
    }

    pub(crate) fn times_drawn(times: &str) {
        en: "Times drawn: {times}.",
        es: "Veces robada: {times}.",
    }

    pub(crate) fn times_picked(times: &str) {
        en: "Times picked at random: {times}.",
        es: "Veces tomada al azar: {times}.",
    }

    pub(crate) fn never_came_by_chance() {
        en: "No seat got it by chance, so its effect cannot be measured.",
        es: "Ningún asiento la recibió por azar, así que no se puede medir su efecto.",
    }

    pub(crate) fn chosen_when_offered(share: Text) {
        en: "Chosen on {share} of the moves that offered it.",
        es: "Elegida en el {share} de las jugadas que la ofrecían.",
    }
}
