//! The enum `Message`, from the declarations in the English file.

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::{catalog::File, types::Type};

/// A message and its arguments, as the comment above it gives them: `# $mover: Piece, $to: Square`.
pub struct Declared {
    pub id: String,
    pub arguments: Vec<(String, Type)>,
}

pub fn declared_in(english: &File) -> Result<Vec<Declared>, String> {
    let declared = english.messages.iter().map(|(&id, message)| {
        let lines = message.comment.iter().flat_map(|comment| &comment.content).filter(|line| line.starts_with('$'));
        let arguments = lines.flat_map(|line| line.split(',')).map(|text| {
            let argument = text.trim().strip_prefix('$').and_then(|text| text.split_once(": "));
            let argument = argument.and_then(|(name, kind)| Some((name.to_owned(), Type::parse(kind)?)));
            argument.ok_or_else(|| format!("en.ftl, {id}: {text:?} is not a variable with its type"))
        });
        Ok(Declared { id: id.into(), arguments: arguments.collect::<Result<_, String>>()? })
    });
    declared.collect()
}

pub fn write(messages: &[Declared]) -> String {
    let (mut variants, mut arms, mut samples) = (String::new(), String::new(), String::new());
    for (index, Declared { id, arguments }) in messages.iter().enumerate() {
        let each = |form: &dyn Fn(String, Type) -> String| {
            arguments.iter().map(|(name, kind)| form(name.to_snake_case(), *kind)).collect::<Vec<_>>().join(", ")
        };
        let variant = |fields: String| {
            let name = id.to_upper_camel_case();
            if fields.is_empty() { name } else { format!("{name} {{ {fields} }}") }
        };
        variants += &format!("{},\n", variant(each(&|name, kind| format!("{name}: {}", kind.in_rust()))));
        let values = each(&|name, _| format!("{name}.value()"));
        arms += &format!("Self::{} => visit({index}, &[{values}]),\n", variant(each(&|name, _| name)));
        samples += &format!("Self::{},\n", variant(each(&|name, _| format!("{name}: Sample::sample(random)"))));
    }
    format!(
        "/// One whole sentence, with what it speaks of. There is a variant for each message of `locales/en.ftl`.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Message {{ {variants} }}

        impl Message {{
            /// Calls `visit` with the message's place in a catalog, and its arguments.
            pub(super) fn open(&self, visit: &mut dyn FnMut(usize, &[Value])) {{ match self {{ {arms} }} }}

            /// Every message, with arguments drawn at random.
            #[cfg(test)]
            pub(super) fn samples(random: &mut fastrand::Rng) -> Vec<Self> {{
                use super::tests::Sample;
                vec![{samples}]
            }}
        }}"
    )
}
