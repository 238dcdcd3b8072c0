//! The solver beside that of another build of the program.

use crate::measure::{PROGRAM, answer, cpu_time, samples, sorted_files};

pub(crate) fn run() {
    let (Some(samples), Ok(other)) = (samples(), std::env::var("MAZEWRIGHT_RELEASE")) else {
        return println!(
            "Skipped: it needs the samples, and MAZEWRIGHT_RELEASE to name the other build."
        );
    };
    let (files, mut logs) = (sorted_files(&samples.join("maps")), [0.0; 2]);
    for file in &files {
        let map = file.to_str().unwrap();
        let [(old, old_time), (new, new_time)] =
            [(&other[..], &["survey", map][..]), (PROGRAM, &["survey", map, "--no-par"])].map(
                |(program, arguments)| {
                    let start = cpu_time();
                    (answer(program, arguments), cpu_time() - start)
                },
            );
        assert_eq!(old["winnable"], new["winnable"]);
        let survey = old_time.div_duration_f64(new_time);
        let [(old_pars, old_time), (new_pars, new_time)] = [&other, PROGRAM].map(|program| {
            let start = cpu_time();
            let pars = (0..20).map(|seed| {
                answer(program, &["solve", map, "--seed", &seed.to_string()])["turns"].as_u64()
            });
            (Vec::from_iter(pars), cpu_time() - start)
        });
        assert!(
            old_pars
                .iter()
                .zip(&new_pars)
                .all(|(old, new)| old.is_some() == new.is_some() && new <= old)
        );
        let verdict = old_time.div_duration_f64(new_time);
        println!(
            "{:20} survey {survey:5.1}×, solve {verdict:.2}×",
            file.file_name().unwrap().display()
        );
        logs = [logs[0] + survey.ln(), logs[1] + verdict.ln()];
    }
    let [survey, verdict] = logs.map(|sum| (sum / files.len() as f64).exp());
    println!("Geometric means: survey {survey:.1}×, solve {verdict:.2}×");
}
