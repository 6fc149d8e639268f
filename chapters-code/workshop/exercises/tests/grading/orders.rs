//! The orders that a check plays.

use std::collections::HashSet;

use exercises::orders::Graph;

fn orders(systems: usize, edges: &[(usize, usize)]) -> HashSet<Vec<usize>> {
    let graph = Graph {
        schedule: String::new(),
        systems: vec![String::new(); systems],
        edges: edges.to_vec(),
    };
    graph.orders().into_iter().map(|it| it.sequence).collect()
}

#[test]
fn every_allowed_order_is_found_and_no_other() {
    let expected = [vec![1, 0, 2], vec![1, 2, 0], vec![2, 1, 0]];
    assert_eq!(orders(3, &[(1, 0)]), expected.into());
}

#[test]
fn a_sample_keeps_the_constraints_and_has_each_free_pair_both_ways() {
    let orders = orders(9, &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)]);
    let place = |order: &[usize], system| order.iter().position(|&it| it == system);
    for (a, b) in (0..81).map(|pair| (pair / 9, pair % 9)) {
        let is_seen = orders.iter().any(|it| place(it, a) < place(it, b));
        assert_eq!(is_seen, a < b || a > b && a > 5, "{a} before {b}");
    }
}
