//! Language codes.

use crate::{Error, Result};

const TWO_LETTERS: &str = "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da \
    de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io \
    is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my \
    na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq \
    sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

/// Every language that whatlang knows, and the other three-letter codes in use for them.
const SHORTENINGS: &str = "afr:af aka:ak amh:am ara:ar aze:az bel:be ben:bn bul:bg cat:ca ces:cs cmn:zh cym:cy dan:da \
    deu:de ell:el eng:en epo:eo est:et fin:fi fra:fr guj:gu heb:he hin:hi hrv:hr hun:hu hye:hy ind:id ita:it jav:jv \
    jpn:ja kan:kn kat:ka khm:km kor:ko lat:la lav:lv lit:lt mal:ml mar:mr mkd:mk mya:my nep:ne nld:nl nob:nb ori:or \
    pan:pa pes:fa pol:pl por:pt ron:ro rus:ru sin:si slk:sk slv:sl sna:sn spa:es srp:sr swe:sv tam:ta tel:te tgl:tl \
    tha:th tuk:tk tur:tr ukr:uk urd:ur uzb:uz vie:vi yid:yi zul:zu zho:zh fas:fa nor:no ger:de fre:fr dut:nl gre:el";

pub fn shorten(code: &str) -> &str {
    SHORTENINGS.split(' ').find_map(|pair| pair.strip_prefix(code)?.strip_prefix(':')).unwrap_or(code)
}

/// The language of a tag such as `en`, `eng` or `en-GB`.
pub fn parse(tag: &str) -> Result<String> {
    let code = tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
    let has_three_letters = code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_lowercase());
    if has_three_letters || TWO_LETTERS.split(' ').any(|known| known == code) {
        return Ok(shorten(&code).to_owned());
    }
    Err(Error::InvalidOption(format!("language must be an ISO 639 code such as \"en\" or \"deu\", not {tag:?}")))
}
