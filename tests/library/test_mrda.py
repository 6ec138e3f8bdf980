import zipfile

import pytest

from dialact.corpora.mrda import Meetings
from dialact.errors import DialactError
from dialact.run import Run


@pytest.mark.parametrize(("labels", "classes"), [("basic", 5), ("general", 12), ("full", 52)])
def test_the_published_split_in_each_label_set(mrda_archive, tmp_path, refusing_address, labels, classes):
    corpus = Meetings(Meetings.Config(labels=labels, url=refusing_address))
    corpus.fetch(tmp_path, Run(search=[mrda_archive.parent]))
    table = corpus.read(tmp_path)
    assert table.groupby("split")["conversation"].nunique().to_dict() == {"train": 51, "validation": 11, "test": 11}
    assert len(corpus.labels) == classes
    assert set(table["act"]) == set(corpus.labels.codes)


@pytest.mark.parametrize(("line", "cause"), [("me001|okay.|S|s|bk", "differ from the published"), ("ok", "be read")])
def test_another_archive_is_refused(file_server, tmp_path, line, cause):
    folder, address = file_server
    with zipfile.ZipFile(folder / "mrda.zip", "w") as archive:
        archive.writestr("top/mrda_data/train/Bed002.txt", line)
    with pytest.raises(DialactError, match=cause):
        Meetings(Meetings.Config(url=f"{address}/mrda.zip")).fetch(tmp_path / "out", Run())
    assert not (tmp_path / "out/mrda.zip").exists()
