//! Each function takes the true and the answered author of every word, numbered from 0.

/// For each answered author, the true author that the best one-to-one matching gives them.
pub fn best_matching(truth: &[usize], answer: &[usize]) -> Vec<usize> {
    let size = truth.iter().chain(answer).max().map_or(0, |last| last + 1);
    let mut cost = vec![vec![0; size]; size];
    for (&truth, &answer) in truth.iter().zip(answer) {
        cost[truth][answer] -= 1;
    }
    cheapest_assignment(&cost)
}

pub fn misattributed(truth: &[usize], answer: &[usize]) -> f64 {
    let matched = best_matching(truth, answer);
    super::share(truth.iter().zip(answer).map(|(&truth, &answer)| matched[answer] != truth))
}

/// The numbers of true changes that were found within `tolerance` words, of true changes and of answered changes.
pub fn changes_found(truth: &[usize], answer: &[usize], tolerance: usize) -> [usize; 3] {
    let changes = |authors: &[usize]| Vec::from_iter((1..authors.len()).filter(|&at| authors[at] != authors[at - 1]));
    let (real, answered) = (changes(truth), changes(answer));
    // On a line, giving each change the earliest free answer in reach is a largest matching.
    let mut free = answered.iter().peekable();
    let hits = real.iter().filter(|&&change| {
        while free.next_if(|&&at| at + tolerance < change).is_some() {}
        free.next_if(|&&at| at <= change + tolerance).is_some()
    });
    [hits.count(), real.len(), answered.len()]
}

/// The row for each column of a square matrix, by the Hungarian method.
fn cheapest_assignment(cost: &[Vec<i64>]) -> Vec<usize> {
    let size = cost.len();
    // The column past the last holds the row that is being placed.
    let mut owner = vec![None; size + 1];
    let (mut row_price, mut column_price) = (vec![0; size], vec![0; size + 1]);
    for placed in 0..size {
        owner[size] = Some(placed);
        let (mut slack, mut came_from, mut seen) = (vec![i64::MAX; size], vec![size; size], vec![false; size + 1]);
        let mut column = size;
        while let Some(row) = owner[column] {
            seen[column] = true;
            for next in (0..size).filter(|&next| !seen[next]) {
                let reduced = cost[row][next] - row_price[row] - column_price[next];
                if reduced < slack[next] {
                    (slack[next], came_from[next]) = (reduced, column);
                }
            }
            column = (0..size).filter(|&next| !seen[next]).min_by_key(|&next| slack[next]).expect("a column is free");
            let step = slack[column];
            for other in 0..=size {
                match owner[other] {
                    Some(row) if seen[other] => {
                        row_price[row] += step;
                        column_price[other] -= step;
                    }
                    _ => slack[other] -= step,
                }
            }
        }
        while column != size {
            owner[column] = owner[came_from[column]];
            column = came_from[column];
        }
    }
    owner.into_iter().take(size).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_matching_is_not_the_greedy_one() {
        // Greed takes the three words of (0, 0) and gets nothing more.
        let (truth, answer) = ([0, 0, 0, 0, 0, 1, 1], [0, 0, 0, 1, 1, 0, 0]);
        assert_eq!(best_matching(&truth, &answer), [1, 0]);
        assert_eq!(misattributed(&truth, &answer), 3.0 / 7.0);
    }

    #[test]
    fn an_answered_change_finds_one_true_change_at_most() {
        assert_eq!(changes_found(&[0, 1, 0, 0, 0, 0], &[0, 0, 1, 1, 1, 0], 1), [1, 2, 2]);
    }
}
