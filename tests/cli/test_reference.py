"""What is derived from the code keeps up with it: the translations, the sample and its manual."""
import re

from carom import ROOT, Case, run

WORDS = ROOT / "src/app/assets/words"


def read_words(text):
    return dict(re.findall(r"^([^#\n]\S*) = *(.*)", text, re.M))


def placeholders(text):
    return sorted(re.findall(r"\{.*?\}", text))


class Reference(Case):
    maxDiff = None

    def test_the_sample_and_the_manual_page_are_current(self):
        for command, name in [("sample", "carom.ini"), ("manual", "carom.ini.5.scd")]:
            self.assertEqual((ROOT / "docs" / name).read_text(), run(command).stdout,
                             "run `make reference`")

    def test_each_language_has_a_file(self):
        offered = re.search(r"It is (.*)\.\n#language =", run("sample").stdout)[1]
        self.assertCountEqual(re.split(", | or ", offered),
                              ["en", *(path.stem for path in WORDS.iterdir())])

    def test_each_language_has_every_word_and_no_other(self):
        english = read_words(run("words").stdout)
        self.assertIn("gas.title", english)
        for path in WORDS.iterdir():
            with self.subTest(path.name):
                self.assertEqual(run("check", path).stderr, "")
                words = read_words(path.read_text())
                self.assertEqual(set(words), set(english))
                for key, text in words.items():
                    self.assertTrue(text, key)
                    self.assertEqual(placeholders(text), placeholders(english[key]), key)

    def test_the_list_of_words_is_a_translation_to_start_from(self):
        persian = run("words", "--set", "show.language=fa").stdout
        self.assertIn("direction = rtl\n", persian)
        self.assertEqual(run("words", "--config", self.write("own.ini", persian)).stdout, persian)
