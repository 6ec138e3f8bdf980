"""Files in other languages read as English ones do."""

import json
from datetime import UTC, datetime

import pytest

from dialact.errors import DialactError

# Two names, then five turns.
TALKS = {
    "es": "Inés Muñoz|José|¿Sale hoy el ferry?|No, paró a las 10:30. Tienen una regla: no salir con niebla."
    "|¿Podemos ir en autobús?|Sí.|Gracias.",
    "fr": "Inès Marchand|François|Le ferry part aujourd'hui ?|Non, il s'est arrêté à 10h30. Ils ont une règle : jamais"
    " dans le brouillard.|On peut prendre le bus ?|Oui.|Merci !",
    "de": "Ines Müller|Jörg|Fährt die Fähre heute?|Nein, seit 10:30 nicht mehr. Es gibt eine Regel: nie bei Nebel."
    "|Können wir den Bus nehmen?|Ja.|Danke schön.",
    "it": "Ines De Luca|Niccolò|Parte oggi il traghetto?|No, è fermo dalle 10:30. Hanno una regola: mai con la nebbia."
    "|Possiamo prendere l'autobus?|Sì.|Grazie.",
    "pt": "Inês dos Santos|João|A balsa sai hoje?|Não, parou às 10:30. Eles têm uma regra: nunca com neblina."
    "|Podemos ir de ônibus?|Sim.|Obrigada.",
    "nl": "Ines ter Horst|Daniël|Vaart de pont vandaag?|Nee, sinds 10:30 niet meer. Er is één regel: nooit bij mist."
    "|Kunnen we de bus nemen?|Ja.|Dank je.",
    "ja": "田中 花子|佐藤|今日はフェリーが出ますか？|いいえ、10:30に止まりました。規則は一つです：霧の日は出ません。"
    "|バスで行けますか？|はい。|ありがとうございます。",
    "zh": "王小明|客服|今天有渡轮吗？|没有，10:30就停了。他们有个规定：有雾不开船。|我们可以坐公交车吗？|可以。|谢谢。",
}
EVENING = datetime(2025, 3, 14, 19, 3, tzinfo=UTC).timestamp()
CLOCK = EVENING % 86400
# The language, what stands above the talk, one turn, and the first start. {m} is 3, 4, 5 and so on.
FILES = [
    *((language, "", "{who}: {said}", None) for language in TALKS),
    *((language, "", "{who}  0:0{m}\n{said}\n", 3) for language in TALKS),
    *((language, "", "{who}\n{said}\n", None) for language in TALKS),
    ("fr", "Entretien n° 4\nDate : 14 mars 2025\nLieu : Brest\nDurée : 12 min\n", "{who}\u202f: {said}", None),
    ("de", "Interview 4\nDatum: 14.03.2025\nOrt: Kiel\nDauer: 12 Minuten\n", "{who}: {said} #00:00:0{m}-0#\n", None),
    ("es", "Fecha: 14 de marzo de 2025\nLugar: Vigo\nDuración: 12 minutos\n", "{who}: {said}", None),
    ("ja", "日時：2025年3月14日\n場所：会議室\n出席者：田中、佐藤\n", "{who}：{said}", None),
    ("zh", "会议主题：渡轮\n时间：2025年3月14日\n地点：三楼\n", "{who}：{said}", None),
    ("ja", "", "【{who}】{said}", None),
    ("ja", "", "{who}「{said}」", None),
    ("ja", "", "（{who}）{said}", None),
    ("ja", "", "○{who}\u3000{said}", None),
    ("ja", "", "［００：００：０{m}］{who}：{said}", 3),
    ("zh", "", "{who}（00:00:0{m}）：{said}", 3),
    ("zh", "", "{who}(00:00:0{m}): {said}\n", 3),
    ("zh", "", "{who} 00:0{m}\n{said}\n", 3),
    # WhatsApp
    ("de", "", "14.03.25, 19:0{m} - {who}: {said}", EVENING),
    ("de", "", "[14.03.25, 19:0{m}:00] {who}: {said}", EVENING),
    ("es", "", "14/3/25, 7:0{m}\u202fp.\xa0m. - {who}: {said}", EVENING),
    ("fr", "", "14/03/2025 à 19:0{m} - {who}\xa0: {said}", EVENING),
    ("it", "", "[14/03/25, 19.0{m}.00] {who}: {said}", EVENING),
    ("nl", "", "14-03-2025 19:0{m} - {who}: {said}", EVENING),
    ("pt", "", "14/03/2025 7:0{m} da noite - {who}: {said}", EVENING),
    ("ja", "", "[2025/03/14 19:0{m}:00] {who}: {said}", EVENING),
    ("zh", "", "[2025/3/14 下午7:0{m}:00] {who}: {said}", EVENING),
    # LINE
    (
        "ja",
        "[LINE] 佐藤とのトーク履歴\n保存日時：2025/03/15 08:00\n\n2025/03/14(金)",
        "19:0{m}\t{who}\t{said}",
        EVENING,
    ),
    ("ja", "2025.03.14 金曜日", "19:0{m}\t{who}\t{said}", EVENING),
    (
        "zh",
        "[LINE] 與客服的聊天記錄\n儲存日期：2025/03/15 08:00\n\n2025/03/14（五）",
        "下午07:0{m}\t{who}\t{said}",
        EVENING,
    ),
    # WeChat and QQ
    ("zh", "", "2025-03-14 19:0{m}:00 {who}\n{said}\n", EVENING),
    ("zh", "", "{who} 2025/3/14 19:0{m}:00\n{said}\n", EVENING),
    ("zh", "", "{who} 2025年3月14日 19:0{m}\n{said}\n", EVENING),
    ("zh", "—————  2025-03-14  —————\n", "{who}  19:0{m}\n\n{said}\n", EVENING),
    ("zh", "", "{who}:\n{said}\n", None),
    # Teams, Zoom and pasted pages
    (
        "de",
        "Abstimmung\n14. März 2025, 19:00\n12 Min.\n\nJörg Transkription gestartet\n",
        "{who}   0:0{m}\n{said}\n",
        3,
    ),
    ("ja", "定例\n2025年3月14日, 午後7:00\n12分 3秒\n\n佐藤 文字起こしを開始しました\n", "{who}   0:0{m}\n{said}\n", 3),
    ("de", "", "[14. März 2025 um 19:0{m} Uhr] {who}: {said}", EVENING),
    ("es", "", "{who}, 14 de marzo de 2025, 19:0{m}\n{said}\n", EVENING),
    ("fr", "", "{who} (vendredi 14 mars 2025 à 19h0{m}) : {said}", EVENING),
    ("nl", "", "[14 mrt. 2025 19:0{m}] {who}: {said}", EVENING),
    ("ja", "", "[午後 7:0{m}] {who}\n{said}\n", CLOCK),
    ("ja", "", "19:0{m}:00 開始 {who} に 全員:\n\t{said}", CLOCK),
    ("zh", "", "19:0{m}:00 从 {who} 到 所有人:\n\t{said}", CLOCK),
]
# The headings of the conversation, the start, the speaker and the text, and a start.
TABLES = {
    "es": ("ID de conversación;Fecha y hora;Remitente;Mensaje", "14 de marzo de 2025, 7:0{m} p. m."),
    "fr": ("Entretien;Horodatage;Intervenant;Réplique", "14 mars 2025 19h0{m}"),
    "de": ("Gesprächs-ID;Zeitstempel;Sprecher;Inhalt", "14. März 2025, 19:0{m} Uhr"),
    "it": ("Conversazione;Data e ora;Mittente;Messaggio", "14 marzo 2025 19:0{m}"),
    "pt": ("Conversa;Horário;Remetente;Fala", "14 de março de 2025 às 19:0{m}"),
    "nl": ("Gesprek;Tijd;Afzender;Bericht", "14 maart 2025 19:0{m}"),
    "ja": ("会話ID;日時;話者;内容", "2025年3月14日(金) 午後7時0{m}分"),
    "zh": ("会话ID;发送时间;发送人;消息内容", "2025年3月14日 下午7:0{m}:00"),
}


def talk(language):
    one, other, *said = TALKS[language].split("|")
    return list(zip([one, other] * 3, said, strict=False))


def written(language, form):
    return "\n".join(form.format(who=who, said=said, m=m) for m, (who, said) in enumerate(talk(language), start=3))


def spoken(turns):
    return [(turn.speaker, turn.text) for turn in turns]


@pytest.mark.parametrize(("language", "top", "form", "start"), FILES)
def test_a_text(read, language, top, form, start):
    turns = read("talk.txt", f"{top}\n{written(language, form)}")
    assert spoken(turns) == talk(language)
    assert turns[0].start == start


@pytest.mark.parametrize("language", TABLES)
def test_a_table(read, language):
    header, start = TABLES[language]
    turns = read("talk.csv", f"{header}\n" + written(language, f"c1;{start};{{who}};{{said}}"))
    assert spoken(turns) == talk(language)
    assert (turns[0].conversation, turns[0].start) == ("c1", EVENING)
    assert not read.warned("was taken")


@pytest.mark.parametrize(
    ("language", "encoding"),
    [("ja", "cp932"), ("ja", "euc-jp"), ("zh", "gb18030"), *((code, "cp1252") for code in list(TALKS)[:6])],
)
@pytest.mark.parametrize("turns", [2, 5])
def test_an_older_encoding(read, language, encoding, turns):
    lines = written(language, "{who}: {said}").split("\n")[:turns]
    assert spoken(read("talk.txt", "\r\n".join(lines).encode(encoding))) == talk(language)[:turns]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "A informação e as condições da promoção estão na seção de ações."),
        ("cp1252", "Viele Grüße, schöne Größe, süße Füße."),
        ("cp1251", "Здравствуйте, подскажите, пожалуйста, ходит ли сегодня паром на остров?"),
        ("gb18030", "好的💕 明天见💕 要不要一起坐船💕"),
        ("big5", "請問今天有沒有到島上的渡輪？我們想在中午以前出發。"),
        ("cp949", "안녕하세요, 오늘 섬으로 가는 배가 있는지 알고 싶습니다."),
    ],
)
def test_encodings_are_told_apart(read, encoding, text):
    assert read.speech("a.txt", f"A: {text}\nB: {text}".encode(encoding)) == [("A", text), ("B", text)]


def test_wrapped_lines_join_with_no_space(read):
    said = [("田中", "今日はフェリーが出ますか？"), ("佐藤", "出ません。")]
    assert spoken(read("a.txt", "田中：今日はフェリーが\n出ますか？\n佐藤：出ません。")) == said
    cues = (
        "1\n0:00:01,0 --> 0:00:02,0\n田中：今日はフェリーが\n出ますか？\n\n2\n0:00:03,0 --> 0:00:04,0\n佐藤：出ません。"
    )
    assert spoken(read("a.srt", cues)) == said


@pytest.mark.parametrize("size", [1, 2, 5])
def test_timed_words_keep_the_phrase_and_gain_no_spaces(read, size):
    text = "明日の3時にZoomで会いましょう。よろしくお願いします。"
    bare = text.replace("。", "")
    pieces = [bare[i : i + size] for i in range(0, len(bare), size)]
    words = [{"word": x, "start": i, "end": i + 1, "speaker": "A"} for i, x in enumerate(pieces)]
    segment = {"text": text, "start": 0, "end": len(words), "words": words}
    [turn] = read("a.json", json.dumps({"segments": [segment]}))
    assert (turn.speaker, turn.text, turn.end) == ("A", text, len(words))
    assert len(turn.words) >= len(words) / 2


def test_short_replies_are_not_taken_for_single_words(read):
    said = ["你好", "在吗", "在的", "多少钱", "五十块", "包邮吗", "包邮的", "好的谢谢", "不客气"]
    rows = [f"{3 * i},{text}" for i, text in enumerate(said)]
    assert [turn.text for turn in read("a.csv", "\n".join(["时间,内容", *rows]))] == said


def test_names_left_in_the_speech_fail_the_check(read):
    with pytest.raises(DialactError, match="not understood"):
        read("a.txt", "\n".join([written("zh", "{said}——{who}")] * 2))
