//! The expected values are scikit-learn's for the same points, except where a test says otherwise.

use manyhands::cluster::{
    Linkage, Square, agglomerate, best_by_silhouette, correlation, density, kmeans, renumber, silhouette,
};
use manyhands::methods::glance::{Glance, Reader, halvings};
use manyhands::text::Document;

use crate::assert_near;

const POINTS: [f32; 10] = [0.0, 1.0, 2.5, 10.0, 11.0, 12.5, 30.0, 31.5, 32.0, 0.5];
const THREE: [usize; 10] = [0, 0, 0, 1, 1, 1, 2, 2, 2, 0];

fn on_a_line(points: &[f32]) -> Square {
    Square::from_fn(points.len(), |i, j| (points[i] - points[j]).abs())
}

#[test]
fn kmeans_and_every_linkage_find_the_groups() {
    let distances = on_a_line(&POINTS);
    assert_eq!(kmeans(&distances, 3), THREE);
    for linkage in [Linkage::Centroid, Linkage::Ward, Linkage::Average] {
        assert_eq!(agglomerate(&distances, linkage, 3), THREE);
        assert_eq!(agglomerate(&distances, linkage, 2), THREE.map(|label| label / 2));
    }
}

#[test]
fn the_silhouette_chooses_their_number() {
    let distances = on_a_line(&POINTS);
    assert_near(silhouette(&distances, &THREE, 1), 0.87623, "silhouette");
    assert_eq!(best_by_silhouette(&distances, 1, (2..=5).map(|count| kmeans(&distances, count)).collect()), THREE);
    // By hand: without neighbours, only the first point has both a mate, at 2, and a rival, at 10.
    assert_near(silhouette(&on_a_line(&[0.0, 1.0, 2.0, 10.0]), &[0, 0, 0, 1], 2), 0.8 / 4.0, "with a gap");
}

#[test]
fn the_density_methods_leave_out_an_outlier_and_completion_takes_it_in() {
    let distances = on_a_line(&[&POINTS[..], &[90.0]].concat());
    let expected = Vec::from_iter(THREE.map(Some).into_iter().chain([None]));
    assert_eq!(density::dbscan(&distances, 1.5, 3), expected);
    let mut found = Vec::from_iter(density::hdbscan(&distances, 3).into_iter().map(|label| label.unwrap_or(9)));
    renumber(&mut found);
    assert_eq!(found, [&THREE[..], &[3]].concat());

    assert_eq!(density::complete(&distances, &expected, 2..=5), [&THREE[..], &[2]].concat());
    assert_eq!(density::complete(&distances, &expected, 4..=4), [&THREE[..], &[3]].concat());
}

#[test]
fn correlation_clustering_cuts_the_long_edges_and_joins_a_returning_run() {
    // By hand: the mean edge is 7.1.
    let distances = on_a_line(&POINTS);
    let runs = correlation::runs(&distances, 2);
    assert_eq!(runs, [0..3, 3..6, 6..9, 9..10]);
    assert_eq!(correlation::join_runs(&distances, &runs, 3), THREE);
}

#[test]
fn glance_adds_up_five_matches() {
    let text = "The red fox, the hen and a red dog ran. We slept. The red hen sang to the cow!";
    let document = Document::read(text, &Default::default()).unwrap();
    let reader = Reader::new(&document);
    // By hand. Marks: ". ," and ". !". Favourites: "the and a of to in…" and "the to of and a in…", which agree on
    // the first and the last ten. Shared words: red, hen, slept. Shared pairs: "the red" and "we slept".
    assert_eq!(reader.profile(0..2).matches(&reader.profile(1..3)), [1, 11, 3, 3, 2]);
    let halvings = halvings(&reader, 30);
    assert_eq!([20, 21].map(|alpha| Glance { alpha, beta: 30 }.sees_change(&halvings)), [false, true]);
}

#[test]
fn glance_halves_again_from_beta_sentences_on() {
    let document = Document::read(&"It is so. ".repeat(40), &Default::default()).unwrap();
    let middles = |beta| Vec::from_iter(halvings(&Reader::new(&document), beta).iter().map(|halving| halving.middle));
    assert_eq!((middles(41), middles(40)), (vec![20], vec![20, 10, 30]));
}
