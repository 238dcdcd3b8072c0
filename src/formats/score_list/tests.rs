//! Tests of reading lists of scores.

use super::{LineFault, ListFault, read};

fn pairs(text: &str) -> Result<Vec<(String, u32)>, ListFault> {
    read(text.as_bytes()).map(|list| list.into_iter().map(|it| (it.name, it.score)).collect())
}

#[test]
fn a_list_reads_the_same_in_each_spelling() {
    for text in [
        "Ann Lee 200\nBo 30",
        "Top two\r\nAnn Lee: 200\r\n\r\n\"Bo\",30",
        "200 Ann Lee\n30 Bo",
        "1. Ann Lee\t200\n2) Bo\t30",
        "sep=,\nClass 3\n\nname,score\nAnn Lee,200.0\nBo,30",
        "\u{feff}Score;Name\r\n200,00;Ann Lee\r\n30;Bo\r\n;\r\n",
        "Όνομα;Σκορ;game;map;outcome;turns;date;replay;assisted;seed\nAnn Lee;200;;;;5;;;;9\nBo;30",
    ] {
        assert_eq!(pairs(text), Ok(vec![("Ann Lee".into(), 200), ("Bo".into(), 30)]), "{text}");
    }
    assert_eq!(pairs("name,score\r\n'=Bo,30"), Ok(vec![("=Bo".into(), 30)]));
    assert_eq!(
        pairs("Player 2: 250\nR2D2: 7"),
        Ok(vec![("Player 2".into(), 250), ("R2D2".into(), 7)])
    );
}

#[test]
fn what_could_be_read_in_two_ways_is_refused_with_its_line() {
    for (text, line, fault) in [
        ("name,score\r\nAnn,1\r\nBo,many\r\n", 3, LineFault::NoScore),
        ("Ann 1\nCy 2\n\nBo", 4, LineFault::NoScore),
        ("Όνομα;Σκορ;Κινήσεις\nAnn;200;54", 2, LineFault::WhichColumn),
        ("Ann 200 54", 1, LineFault::WhichColumn),
        ("Ann;hall;54", 1, LineFault::WhichColumn),
        ("name,score\nAnn,1,250", 2, LineFault::WhichColumn),
        ("Ann 1,250", 1, LineFault::UnclearNumber),
        ("Ann 1.250", 1, LineFault::UnclearNumber),
        ("Ann: 1 250", 1, LineFault::UnclearNumber),
        ("name;score\nAnn;1.250", 2, LineFault::UnclearNumber),
        ("Room 3\n\nAnn 5\nBo 7", 1, LineFault::MaybeHeading),
        ("Room 3\nAnn: 5", 1, LineFault::MaybeHeading),
        ("Class 3\nAnn 5", 1, LineFault::MaybeHeading),
        ("name,score,date\nAnn,5,3/4/2026", 2, LineFault::UnclearDate),
        ("name,score,assisted\nAnn,5,perhaps", 2, LineFault::UnclearMark),
    ] {
        assert_eq!(pairs(text), Err(ListFault::Line(line, fault)), "{text}");
    }
}

#[test]
fn dates_and_marks_survive_the_spreadsheets_of_other_countries() {
    for (divider, date, mark) in [
        (',', "2026-12-03T18:25:00Z", "true"),
        (',', "2026-12-03 18:25", "TRUE"),
        (';', "03.12.2026 18:25", "WAHR"),
        (';', "3/12/2026 6:25 μμ", "ΑΛΗΘΕΣ"),
        (';', "03/12/26 18:25:00", "VRAI"),
        (',', "12/3/2026 6:25 PM", "1"),
    ] {
        let decider = if date.ends_with("PM") { "Bo,1,12/31/2026," } else { "" };
        let text = format!("name,score,date,assisted\nAnn,5,{date},{mark}\n{decider}")
            .replace(',', &divider.to_string());
        let first = read(text.as_bytes()).unwrap().remove(0);
        assert_eq!(
            (first.date, first.assisted),
            ("2026-12-03T18:25:00Z".parse().ok(), true),
            "{text}"
        );
    }
}

#[test]
fn a_total_under_the_list_is_no_player() {
    let refusal = super::read(b"name,score\nAnn,200\nBo,30\nTotal,230\n").unwrap_err();
    assert_eq!(refusal, super::ListFault::Line(4, super::LineFault::MaybeTotal));
    assert_eq!(super::read(b"name,score\nAnn,200\nBo,30\nCy,230\n").unwrap().len(), 3);
}
