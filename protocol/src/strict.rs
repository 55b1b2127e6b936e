//! Reads what a client sends, and no more loosely than the OpenAPI document allows.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{Cause, with_json};

/// serde would also take a variant by its number, a struct as a list, and any field beside a tag that
/// has none, so that `{"do": 3}` resigns. What was read is therefore held to how we would write it.
pub fn from_json<T: Serialize + DeserializeOwned>(json: &[u8]) -> Result<T, Cause> {
    let read: T = serde_json::from_slice(json).map_err(Cause::malformed)?;
    let slip = with_json(&read, |ours| {
        let ours = Some(ours.as_bytes()).filter(|&ours| ours != json)?;
        slip("", &serde_json::from_slice(json).ok()?, &serde_json::from_slice(ours).ok()?)
    });
    slip.map_or(Ok(read), |slip| Err(Cause::malformed(slip)))
}

/// The first thing that was given in another form than ours, in a field of this name.
fn slip(field: &str, given: &Value, ours: &Value) -> Option<String> {
    let expected = |form| match field {
        "" => Some(format!("expected {form}")),
        field => Some(format!("expected {form} in `{field}`")),
    };
    match (given, ours) {
        (Value::Object(given), Value::Object(ours)) => {
            let is_bare_tag = ours.len() == 1 && ours.values().all(Value::is_string);
            given.iter().find_map(|(field, given)| match ours.get(field) {
                Some(ours) => slip(field, given, ours),
                // We leave out a field that has its default.
                None if !is_bare_tag || [json!(null), json!(false), json!([])].contains(given) => {
                    None
                }
                None => Some(format!("unknown field `{field}`")),
            })
        }
        (Value::Array(given), Value::Array(ours)) => {
            given.iter().zip(ours).find_map(|(given, ours)| slip(field, given, ours))
        }
        (_, Value::Object(_)) => expected("an object"),
        (_, Value::String(_)) if !given.is_string() => expected("a string"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Decree;

    #[test]
    fn a_default_may_be_spelt_out() {
        let alter = r#"{"rule": "alter", "unit": 0, "to": {"formation": "line", "is": []}}"#;
        let rule = format!(r#"{{"do": "rule", "ruling": {alter}}}"#);
        for decree in [r#"{"do": "pause", "until": null}"#, &rule] {
            assert_eq!(from_json::<Decree>(decree.as_bytes()).err(), None);
        }
    }
}
