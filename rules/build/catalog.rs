//! One Fluent file as a table of patterns. Whatever could go wrong in rendering is refused here.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression as Inline, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};
use heck::{ToShoutySnakeCase, ToUpperCamelCase};
use intl_pluralrules::{PluralRuleType, PluralRules};

use crate::{messages::Declared, types::Type};

pub struct File<'a> {
    tag: &'a str,
    pub messages: BTreeMap<&'a str, ast::Message<&'a str>>,
    terms: BTreeMap<&'a str, ast::Pattern<&'a str>>,
    source: &'a str,
}

impl<'a> File<'a> {
    pub fn parse(tag: &'a str, source: &'a str) -> Result<Self, String> {
        let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{tag}.ftl, line {line}: {}", errors[0])
        })?;
        let mut file = Self { tag, messages: BTreeMap::new(), terms: BTreeMap::new(), source };
        for entry in resource.body {
            let (id, is_new) = match entry {
                Entry::Message(message) => (message.id.name, file.messages.insert(message.id.name, message).is_none()),
                Entry::Term(term) => (term.id.name, file.terms.insert(term.id.name, term.value).is_none()),
                _ => continue,
            };
            is_new.ok_or_else(|| format!("{tag}.ftl has {id} twice"))?;
        }
        Ok(file)
    }
}

/// A compiled file.
pub struct Catalog {
    module: String,
    code: String,
    /// By message: the arguments that appear in its text, and not only choose among its forms.
    written: Vec<BTreeSet<usize>>,
}

/// A message that `file` lacks is taken from `english`, so that a new sentence breaks a test and not the build.
pub fn compile(file: &File, messages: &[Declared], english: Option<&Catalog>) -> Result<Catalog, String> {
    let tag = file.tag;
    if let Some(id) = file.messages.keys().find(|&&id| messages.iter().all(|known| known.id != id)) {
        return Err(format!("{tag}.ftl has the message {id}, which en.ftl has not"));
    }
    let mut statics = String::new();
    for (id, pattern) in &file.terms {
        let pattern = Compiler::new(file, None).pattern(pattern).map_err(|why| format!("{tag}.ftl, -{id}: {why}"))?;
        statics += &format!("static TERM_{}: Pattern = {pattern};\n", id.to_shouty_snake_case());
    }
    let (mut patterns, mut written) = (String::new(), Vec::new());
    for (index, Declared { id, arguments }) in messages.iter().enumerate() {
        let Some(value) = file.messages.get(id.as_str()).and_then(|message| message.value.as_ref()) else {
            patterns += "None,\n";
            continue;
        };
        let mut compiler = Compiler::new(file, Some(arguments));
        patterns += &format!("Some({}),\n", compiler.pattern(value).map_err(|why| format!("{tag}.ftl, {id}: {why}"))?);
        let required = english.map_or_else(|| (0..arguments.len()).collect(), |english| english.written[index].clone());
        if let Some(&dropped) = required.difference(&(&compiler.written | &compiler.selected)).next() {
            return Err(format!("{tag}.ftl, {id}: ${} is not used", arguments[dropped].0));
        }
        written.push(compiler.written);
    }
    let between = Compiler::new(file, None).term("between-sentences").map_err(|why| format!("{tag}.ftl: {why}"))?;
    let code = format!(
        "{statics} pub static CATALOG: Catalog =
            Catalog {{ tag: {tag:?}, plurals: [{}], between_sentences: {between}, messages: &[{patterns}] }};",
        plurals(tag)?
    );
    Ok(Catalog { module: tag.to_lowercase().replace('-', "_"), code, written })
}

pub fn write(catalogs: &[Catalog]) -> String {
    let modules = catalogs
        .iter()
        .map(|Catalog { module, code, .. }| format!("#[allow(dead_code)] mod {module} {{ use super::*;\n{code} }}\n"));
    let names: String = catalogs.iter().map(|catalog| format!("&{}::CATALOG, ", catalog.module)).collect();
    format!("{}pub(super) static CATALOGS: &[&Catalog] = &[{names}];", String::from_iter(modules))
}

/// The plural category of each number below 200. CLDR's rules for larger whole numbers repeat those from 100 on.
fn plurals(tag: &str) -> Result<String, String> {
    let language: unic_langid::LanguageIdentifier = tag.parse().map_err(|why| format!("{tag}.ftl: {why}"))?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|why| format!("{tag}.ftl: {why}"))?;
    let category = |number: u32| rules.select(number).map(|category| format!("{category:?}").to_upper_camel_case());
    (0..200).map(|number| Ok(format!("Plural::{}, ", category(number)?))).collect()
}

/// Turns one message or term into the Rust text of a `Pattern`.
struct Compiler<'a> {
    file: &'a File<'a>,
    /// None in a term.
    arguments: Option<&'a [(String, Type)]>,
    /// Within a list: the variable that now stands for one item.
    item: Option<&'a str>,
    written: BTreeSet<usize>,
    selected: BTreeSet<usize>,
}

/// A variable: how to get its value, its type unless it is an option, and its place if it is an argument.
struct Variable {
    operand: String,
    kind: Option<Type>,
    argument: Option<usize>,
}

impl<'a> Compiler<'a> {
    fn new(file: &'a File<'a>, arguments: Option<&'a [(String, Type)]>) -> Self {
        Self { file, arguments, item: None, written: BTreeSet::new(), selected: BTreeSet::new() }
    }

    fn pattern(&mut self, pattern: &'a ast::Pattern<&str>) -> Result<String, String> {
        let mut elements = String::new();
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += value,
                PatternElement::Placeable { expression } => {
                    elements += &(words(&std::mem::take(&mut text)) + &self.expression(expression)? + ", ");
                }
            }
        }
        Ok(format!("Pattern(&[{elements}{}])", words(&text)))
    }

    fn expression(&mut self, expression: &'a Expression<&str>) -> Result<String, String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let (selector, kind) = if let Inline::VariableReference { id } = selector {
            let Variable { operand, kind, argument } = self.variable(id.name)?;
            self.selected.extend(argument);
            (format!("Selector::Value({operand})"), kind)
        } else {
            (format!("Selector::Words(Pattern(&[{}]))", self.inline(selector)?), None)
        };
        let (mut keyed, mut default) = (String::new(), String::new());
        for variant in variants {
            let key = match variant.key {
                VariantKey::Identifier { name } if kind.is_none_or(|kind| kind.has_key(name)) => {
                    format!("Key::Name({name:?})")
                }
                VariantKey::Identifier { name } => return Err(format!("the selector is never [{name}]")),
                VariantKey::NumberLiteral { value } => format!("Key::Number({value})"),
            };
            let pattern = self.pattern(&variant.value)?;
            if variant.default { default = pattern } else { keyed += &format!("({key}, {pattern}), ") }
        }
        Ok(format!("Element::Select({selector}, &[{keyed}], {default})"))
    }

    fn inline(&mut self, inline: &'a Inline<&str>) -> Result<String, String> {
        match inline {
            Inline::StringLiteral { .. } | Inline::NumberLiteral { .. } => {
                Ok(format!("Element::Words({:?})", literal(inline)?))
            }
            Inline::Placeable { expression } => self.expression(expression),
            Inline::VariableReference { id } => self.apply(None, id.name, &[]),
            Inline::TermReference { id, attribute: None, arguments } => {
                let options = options(arguments.as_ref().map_or(&[], |arguments| &arguments.named))?;
                Ok(format!("Element::Term({}, Operand::Subject, {options})", self.term(id.name)?))
            }
            Inline::FunctionReference { id, arguments } => self.function(id.name, arguments),
            _ => Err("attributes and references to other messages are not supported".into()),
        }
    }

    fn function(&mut self, name: &str, arguments: &'a ast::CallArguments<&str>) -> Result<String, String> {
        let [inner] = &arguments.positional[..] else { return Err(format!("{name} takes one value")) };
        match (name, inner) {
            ("CAPITAL", _) => Ok(format!("Element::Capital(Pattern(&[{}]))", self.inline(inner)?)),
            ("AND" | "OR" | "EACH", _) => self.list(name, inner),
            ("FORM", Inline::VariableReference { id }) => self.apply(None, id.name, &arguments.named),
            (_, Inline::VariableReference { id }) => {
                self.apply(Some(name.to_lowercase().replace('_', "-")), id.name, &arguments.named)
            }
            _ => Err(format!("{name} takes a variable")),
        }
    }

    /// `AND($list)`, or `AND(THE($list))`, where each item is written as the inner expression says.
    fn list(&mut self, name: &str, each: &'a Inline<&str>) -> Result<String, String> {
        let mut inner = each;
        while let Inline::FunctionReference { arguments, .. } = inner {
            inner = arguments.positional.first().ok_or("a function takes one value")?;
        }
        let Inline::VariableReference { id } = inner else { return Err(format!("{name} takes a variable")) };
        let Variable { operand, kind, .. } = self.variable(id.name)?;
        kind.is_some_and(|kind| kind.is_list).ok_or_else(|| format!("${} is not a list", id.name))?;
        self.item = Some(id.name);
        let each = self.inline(each)?;
        self.item = None;
        let [between, before_last] = match name {
            "AND" => ["list-comma", "list-and"],
            "OR" => ["list-comma", "list-or"],
            _ => ["list-semicolon"; 2],
        };
        Ok(format!(
            "Element::List({operand}, Pattern(&[{each}]), {}, {})",
            self.term(between)?,
            self.term(before_last)?
        ))
    }

    /// Writes a variable through `term`, or else in the way of its type.
    fn apply(
        &mut self,
        term: Option<String>,
        name: &str,
        named: &[ast::NamedArgument<&str>],
    ) -> Result<String, String> {
        let Variable { operand, kind, argument } = self.variable(name)?;
        if kind.is_some_and(|kind| kind.is_list) {
            return Err(format!("${name} is a list, so it needs AND, OR or EACH"));
        }
        self.written.extend(argument);
        let options = options(named)?;
        Ok(match term.or_else(|| kind?.term()) {
            Some(term) if let Some(words) = kind.and_then(|kind| self.word_for_each(&term, kind)) => {
                format!("Element::Word({operand}, &{words:?})")
            }
            Some(term) => format!("Element::Term({}, {operand}, {options})", self.term(&term)?),
            None => format!("Element::Write({operand}, {options})"),
        })
    }

    /// The words of a term that only looks up a side, a kind or a wing. Most are like that, and a table is faster.
    fn word_for_each(&self, term: &str, kind: Type) -> Option<Vec<&str>> {
        let [PatternElement::Placeable { expression }] = &self.file.terms.get(term)?.elements[..] else { return None };
        let Expression::Select { selector: Inline::VariableReference { id }, variants } = expression else {
            return None;
        };
        let word = |&key: &&str| {
            let is_chosen = |variant: &&ast::Variant<_>| variant.key == VariantKey::Identifier { name: key };
            let variant = variants.iter().find(is_chosen).or_else(|| variants.iter().find(|each| each.default))?;
            let [PatternElement::TextElement { value }] = variant.value.elements[..] else { return None };
            Some(value)
        };
        kind.every_key().filter(|_| Type::of_part(id.name) == Some(kind))?.iter().map(word).collect()
    }

    fn term(&self, name: &str) -> Result<String, String> {
        self.file.terms.contains_key(name).ok_or_else(|| format!("there is no term -{name}"))?;
        Ok(format!("&TERM_{}", name.to_shouty_snake_case()))
    }

    fn variable(&self, name: &str) -> Result<Variable, String> {
        let declared = self.arguments.unwrap_or_default().iter().enumerate().find(|(_, (known, _))| known == name);
        let (operand, kind) = match (declared, Type::of_part(name)) {
            (Some((_, (_, kind))), _) if self.item == Some(name) => {
                ("Operand::Subject".into(), Some(Type { is_list: false, ..*kind }))
            }
            (Some((index, (_, kind))), _) => (format!("Operand::Argument({index})"), Some(*kind)),
            (None, Some(kind)) if self.arguments.is_none() => {
                (format!("Operand::Part(Part::{})", name.to_upper_camel_case()), Some(kind))
            }
            _ if self.file.source.contains(&format!("{name}: \"")) => (format!("Operand::Option({name:?})"), None),
            _ => return Err(format!("${name} is neither declared nor given as an option anywhere")),
        };
        Ok(Variable { operand, kind, argument: declared.map(|(index, _)| index) })
    }
}

/// A line break in the file only keeps its lines short, and is read as a space.
fn words(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("Element::Words({:?}), ", text.replace('\n', " ")) }
}

fn literal(inline: &Inline<&str>) -> Result<String, String> {
    match inline {
        Inline::StringLiteral { value } => Ok(unescape_unicode_to_string(value).into_owned()),
        Inline::NumberLiteral { value } => Ok((*value).into()),
        _ => Err("an option takes a word in quotes".into()),
    }
}

fn options(named: &[ast::NamedArgument<&str>]) -> Result<String, String> {
    let pairs = named.iter().map(|each| Ok(format!("({:?}, {:?}), ", each.name.name, literal(&each.value)?)));
    Ok(format!("&[{}]", pairs.collect::<Result<String, String>>()?))
}
