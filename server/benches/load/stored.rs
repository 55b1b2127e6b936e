//! Battles that nobody is at. Making 100,000 by requests would take minutes, so 200 small ones are
//! made that way, and all their rows are copied under new ids.

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection, Executor, SqliteConnection, query_scalar};
use tinfield::loadtest::{Caller, Latencies, Load, Plan, Tactics};
use tinfield_protocol::{MyBattles, SeatSecret, Summary};

use crate::growth::welcome;
use crate::report::Report;
use crate::server::{Home, Server};

const REAL: u32 = 200;
const STORED: u32 = 100_000;
const STARTS: usize = 5;
/// What the machine's noise may add to a time.
const MOST_TIMES: f64 = 1.5;
/// And to the memory.
const MOST_KB_MORE: f64 = 2048.0;

struct Figures {
    start_up_ms: f64,
    request_ms: f64,
    resident_kb: f64,
}

pub async fn idle(report: &mut Report) {
    let home = Home::new();
    let server = Server::on_sqlite(&home);
    let (scenario, tactics) = ("standoff".into(), Tactics::Drill);
    let mut load = Load::open(Plan { scenario, tactics, ..server.plan(REAL) }).await;
    let faults = load.play(1, Duration::ZERO).await.faults;
    assert!(faults.is_empty(), "{faults:?}");
    let secrets = load.leave();
    drop(server);

    let few = measure(&home, &secrets).await;
    multiply(&home).await;
    let many = measure(&home, &secrets).await;
    let why = ", half as much again as with 200";
    let start_up = (many.start_up_ms, few.start_up_ms * MOST_TIMES);
    report.at_most("Start-up with 100,000 stored battles", start_up, " ms", why);
    let request = (many.request_ms, few.request_ms * MOST_TIMES);
    report.at_most("Asking after one of them, and opening it", request, " ms", why);
    let memory = (many.resident_kb / 1024.0, (few.resident_kb + MOST_KB_MORE) / 1024.0);
    report.at_most("The server's memory with them", memory, " MB", ", as with 200");
}

/// The quickest of several starts, and the median request after each.
async fn measure(home: &Home, secrets: &[SeatSecret]) -> Figures {
    let mut least = Figures { start_up_ms: f64::MAX, request_ms: f64::MAX, resident_kb: f64::MAX };
    for _ in 0..STARTS {
        let (server, mut times) = (Server::on_sqlite(home), Latencies::default());
        let mut caller = Caller::dial(&server.address).await.unwrap();
        for &secret in secrets {
            let (began, mine) = (Instant::now(), MyBattles { secrets: vec![secret] });
            let [_]: [Summary; 1] = caller.post("my-battles", None, &mine).await.unwrap();
            welcome(&server, secret, u32::MAX).await;
            times.0.push(began.elapsed());
        }
        least = Figures {
            start_up_ms: least.start_up_ms.min(server.start_up.as_secs_f64() * 1000.0),
            request_ms: least.request_ms.min(times.percentile_ms(50).unwrap()),
            resident_kb: least.resident_kb.min(server.resident_kb()),
        };
    }
    least
}

async fn multiply(home: &Home) {
    let mut database = SqliteConnection::connect(&home.sqlite()).await.unwrap();
    let copies = format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE counted (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counted WHERE n < {})
             SELECT id AS battle, lower(hex(randomblob(16))) AS copy FROM battles, counted;
         INSERT INTO battles (id, version, touched, stage, due, seating, headline)
             SELECT copy, version, touched, stage, due, seating, headline
             FROM copies CROSS JOIN battles ON id = battle;
         INSERT INTO chronicles SELECT copy, chronicle FROM copies CROSS JOIN chronicles USING (battle);
         INSERT INTO entries SELECT copy, number, line FROM copies CROSS JOIN entries USING (battle);
         INSERT INTO seats (battle, number, seat)
             SELECT copy, number, seat FROM copies CROSS JOIN seats USING (battle);
         INSERT INTO passes
             SELECT lower(hex(randomblob(32))), copy FROM copies CROSS JOIN passes USING (battle);
         PRAGMA journal_mode = WAL",
        STORED / REAL
    );
    database.execute(sqlx::raw_sql(AssertSqlSafe(copies))).await.unwrap();
    let count = query_scalar::<_, u32>("SELECT COUNT(*) FROM battles").fetch_one(&mut database);
    assert_eq!(count.await.unwrap(), STORED);
    database.close().await.unwrap();
    // Or the server's first commit would wait for all of it to reach the disk.
    std::fs::File::open(home.file("tinfield.sqlite")).unwrap().sync_all().unwrap();
}
