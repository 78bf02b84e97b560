use super::*;

#[test]
fn a_list_is_read_as_each_language_prints_it() {
    for printed in [
        "{(1, 3), (2, 4)}",
        "[[1,3],\n [2,4]]",
        "((1 . 3) (2 . 4))",
        "[Point[row=1, col=3], Point[row=2, col=4]]",
        "[(np.int64(1), np.int64(3)), (np.int64(2), np.int64(4))]",
        "['r1c3', 'r2c4']",
        "peers(4, 4) = [(1, 3), (2, 4)]\ndone in 0.5 s",
        "Peers of r4c4:\nr1c3 r2c4",
        "The peers of cell (4, 4) are (1, 3) and (2, 4).",
        "Testing 4 4\n1 3\n2,4",
        "[(1, 3), (2, 4), (",
    ] {
        assert_eq!(lists(printed, 2), [[[1, 3], [2, 4]]], "{printed}");
    }
    assert_eq!(lists("r1c3=4, r2c4=4", 3), [[[1, 3, 4], [2, 4, 4]]]);
}

#[test]
fn an_empty_list_is_an_answer_and_prose_is_none() {
    assert_eq!(lists("set()", 2), [Vec::<Tuple>::new()]);
    assert!(lists("Error on line 3", 2).is_empty());
}

#[test]
fn a_minus_sign_is_kept_and_a_dash_is_not_taken_for_one() {
    assert_eq!(lists("{(-1, 0), (0,-1), (np.int64(-2), 3)}", 2), [[[-1, 0], [0, -1], [-2, 3]]]);
    assert_eq!(lists("- 1-3\n-r2c4", 2), [[[1, 3], [2, 4]]]);
}
