use harness::snapshot;
use summary_ticks::scenes::batches;

#[test]
fn the_pool_shares_out_one_table_and_writes_each_row_once() {
    let log = snapshot!(batches::four_threads);
    assert_eq!(log.count("[2500, 2500, 2500, 2500]"), 1);
    assert_eq!(log.count("healed exactly once: 10000"), 1);
}
