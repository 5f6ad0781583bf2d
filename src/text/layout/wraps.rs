//! Tells the line ends that a margin forced from those that the writer typed.

use super::Line;
use crate::text::abbreviations::{Abbreviation, abbreviation};
use crate::text::fold::DASH;
use crate::text::piece::{Forms, Piece, ends_sentence, is_list_item};

/// Nobody wraps narrower or wider than this.
const WIDTHS: std::ops::RangeInclusive<usize> = 24..=160;

#[derive(Clone, Copy)]
struct Margin {
    width: usize,
    /// A line that reaches this far, with the next word on it, was full.
    full: usize,
    /// The same with room for error, for where a wrap is the likelier reading.
    nearly_full: usize,
    /// Every line was filled to one column, as an editor does it and a typeset page does not.
    exact: bool,
}

pub struct Wraps<'a> {
    lines: &'a [Line<'a>],
    pieces: &'a [Piece],
    margin: Option<Margin>,
    /// Every line is followed by a blank one, which then means nothing.
    double_spaced: bool,
    /// Blank lines part the paragraphs, so a bare line end seldom does.
    blank_parted: bool,
    /// Paragraphs open with an indent, so a bare line end seldom parts them.
    indent_parted: bool,
    all_short: bool,
}

impl<'a> Wraps<'a> {
    pub fn new(lines: &'a [Line<'a>], pieces: &'a [Piece]) -> Self {
        let all_short = lines.iter().all(|line| line.width <= *WIDTHS.end());
        let blanks = lines.iter().skip(1).filter(|line| line.after_blank).count();
        let mut wraps = Self {
            lines,
            pieces,
            margin: None,
            double_spaced: false,
            blank_parted: blanks > 0,
            indent_parted: false,
            all_short,
        };
        let broken = lines.array_windows().filter(|[line, next]| wraps.looks_wrapped(line, next)).count();
        wraps.double_spaced = all_short && blanks * 10 >= lines.len() * 8 && broken >= 4 && broken * 2 >= lines.len();
        wraps.margin = wraps.find_margin();
        if let Some(margin) = wraps.margin {
            let ends_paragraph =
                |[line, next]: &&[Line; 2]| line.reach(next) < margin.full && ends_sentence(wraps.of(line));
            let bare = lines.array_windows().filter(|[_, next]| !next.after_blank).filter(ends_paragraph).count();
            let indents = lines
                .array_windows()
                .filter(|[line, next]| next.indent > line.indent + 1)
                .filter(ends_paragraph)
                .count();
            wraps.indent_parted = indents * 2 > bare;
            wraps.blank_parted = blanks >= bare.max(1) && !wraps.double_spaced;
        }
        wraps
    }

    pub fn is_exact(&self) -> bool {
        self.margin.is_some_and(|margin| margin.exact)
    }

    fn of(&self, line: &Line) -> &'a [Piece] {
        &self.pieces[line.pieces.clone()]
    }

    fn is_parted(&self, next: &Line) -> bool {
        next.after_blank && !self.double_spaced
    }

    fn runs_on(&self, line: &Line, next: &Line) -> bool {
        self.of(next)[0].is_lower() && !ends_sentence(self.of(line))
    }

    fn looks_wrapped(&self, line: &Line, next: &Line) -> bool {
        let (last, first) = (&self.pieces[line.pieces.end - 1], &self.of(next)[0]);
        // Lines of verse also stop in mid-sentence, but they are short and open with a capital.
        let splits_words = last.is_word() && first.is_word() && (line.width >= 60 || !first.is_upper());
        WIDTHS.contains(&line.width) && line.kind.is_none() && (self.runs_on(line, next) || splits_words)
    }

    fn find_margin(&self) -> Option<Margin> {
        let pairs =
            self.lines.array_windows().filter(|[line, next]| !self.is_parted(next) && self.looks_wrapped(line, next));
        let mut breaks: Vec<_> = pairs.map(|[line, next]| (line.width, line.reach(next))).collect();
        let found = breaks.len();
        let median = (found > 0).then(|| breaks.select_nth_unstable(found / 2).1.0)?;
        breaks.retain(|&(width, reach)| reach * 5 >= median * 4 && width * 4 <= median * 5);
        let overlong = self.lines.iter().filter(|line| line.width * 2 > median * 3 && line.text.contains(' ')).count();
        if breaks.len() * 2 <= found || overlong > 0 && breaks.len() < overlong + 3 {
            return None;
        }
        let width = breaks.iter().map(|&(width, _)| width).max()?;
        let count = breaks.len();
        let mut reach = |rank| breaks.select_nth_unstable_by_key(rank, |&(_, reach)| reach).1.1;
        let exact = reach(count / 30) > width && count >= 4;
        // A few lines say little about how short a full line can be.
        let full = if exact { width + 1 } else { reach(count / 15).min(width) - width / (8 + 2 * count) };
        Some(Margin { width, full, nearly_full: reach(count / 30).min(width) * 7 / 8, exact })
    }

    /// Whether line `at` goes on with the paragraph that line `first` opened.
    pub fn continues(&self, first: usize, at: usize, forms: &Forms) -> bool {
        let (line, next) = (&self.lines[at - 1], &self.lines[at]);
        let (own, following) = (self.of(line), self.of(next));
        if line.kind != next.kind && (line.kind.is_some() || next.kind.is_some()) && !self.is_full(line, next) {
            return false;
        }
        let runs_on = self.runs_on(line, next) || following[0].is_word() && dangles(own, forms);
        if self.is_parted(next) && !(next.turns_page && self.is_full(line, next) && !ends_sentence(own)) {
            return false;
        }
        let opening = self.of(&self.lines[first]);
        let has_paused = ends_sentence(own) || own[own.len() - 1].mark == ':';
        match (opening[0].mark == '>', following[0].mark == '>') {
            (true, true) => return true,
            (false, true) if has_paused => return false,
            _ => {}
        }
        // Dashes stand inside dialogue too, so one may land at the start of a wrapped line.
        let is_wrapped_dash = following[0].mark == DASH && self.blank_parted && self.is_full(line, next);
        let may_list = !self.blank_parted || is_list_item(opening, forms);
        if has_paused && may_list && !is_wrapped_dash && is_list_item(following, forms) {
            return false;
        }
        if !runs_on && self.indent_opens(first, at) {
            return false;
        }
        match self.margin {
            Some(margin) if !self.is_full(line, next) => {
                runs_on && (self.blank_parted || !margin.exact) && line.width <= *WIDTHS.end()
            }
            Some(_) => true,
            None => {
                let is_inset = self.blank_parted && line.indent > 1 && line.indent == next.indent && !has_paused;
                (is_inset || runs_on && (self.blank_parted || self.all_short)) && !is_list_item(following, forms)
            }
        }
    }

    fn is_full(&self, line: &Line, next: &Line) -> bool {
        self.margin.is_some_and(|margin| {
            let fits =
                |line: &Line| line.width * 4 <= margin.width * 5 || line.width == line.indent + line.first_word_width();
            let leans_to_wrap =
                self.blank_parted || self.indent_parted || !margin.exact && !ends_sentence(self.of(line));
            let full = if leans_to_wrap { margin.nearly_full } else { margin.full };
            line.reach(next) >= full && fits(line) && fits(next)
        })
    }

    /// Only a paragraph's first line may be indented unlike the rest.
    fn indent_opens(&self, first: usize, at: usize) -> bool {
        let differs = |a: &Line, b: &Line| a.indent.abs_diff(b.indent) > 1;
        let (line, next) = (&self.lines[at - 1], &self.lines[at]);
        if at - 1 > first {
            return differs(line, next);
        }
        let is_a_first_line = self.lines.get(at + 1).is_some_and(|after| after.indent + 1 < next.indent);
        !self.blank_parted
            && next.indent > 1
            && !differs(line, next)
            && (is_a_first_line || ends_sentence(self.of(line)))
    }
}

/// Whether the pieces end in a word that ends no sentence.
pub fn dangles(pieces: &[Piece], forms: &Forms) -> bool {
    match pieces {
        [.., word, stop] if stop.mark == '.' => abbreviation(forms.of(word)) == Some(Abbreviation::Leading),
        [.., word] => matches!(forms.of(word), "the" | "a" | "an" | "of" | "and"),
        [] => false,
    }
}
