//! Cards and assistants, read out.

use omg_model::{Assistant, Blueprint, Card, Gives, Input, Producer, Rules};

use crate::amounts::{buildings, chain_inputs, good_names};
use crate::{coins, good, recipe};

/// A card in sentences: its resource, its cost and VP, and what it does once built.
pub fn card(card: &Card) -> Vec<String> {
    let mut lines = match card.resource().map(|resource| resource.name()) {
        Some(resource) => vec![
            format!("In the market or from the hand, this card is 1 {resource}."),
            format!("It costs {} to build and is worth {} VP.", coins(card.cost.into()), card.vp),
        ],
        None => vec![
            "Each player starts with one, and it is never a resource.".into(),
            format!("It is worth {} VP.", card.vp),
        ],
    };
    match card.blueprint {
        Blueprint::Producer(producer, needs) => {
            let (name, value) =
                (good_names(producer.good()).1, coins(producer.good().value().into()));
            lines.push(format!("It needs {} to start.", recipe(needs)));
            lines.push(format!("It makes {name}, worth {value} each."));
            lines.push(chain(producer));
        }
        Blueprint::Office(gives) => {
            lines.push(office(gives));
            lines.push("Nobody works here.".into());
        }
    }
    lines
}

/// An assistant in sentences: cost and VP, requirement, and the work that they do.
pub fn assistant(assistant: &Assistant) -> Vec<String> {
    let (cost, vp) = (coins(assistant.cost.into()), assistant.vp);
    vec![
        format!("This assistant costs {cost} to hire and is worth {vp} VP."),
        if assistant.requires.is_empty() {
            "Anyone may hire them.".into()
        } else {
            format!("To hire them you must own {}.", buildings(assistant.requires))
        },
        "Each round they make 1 good at their building, if it has every resource it needs.".into(),
    ]
}

fn chain(producer: Producer) -> String {
    let inputs = producer.chain();
    let (from, to) = (chain_inputs(producer, 1), good(producer.good(), inputs.len() as u32));
    match inputs {
        [] => "It has no chain.".into(),
        [Input::Hand(_)] => format!("Its chain turns {from} from your hand into {to}."),
        [Input::Hand(resource), ..] => {
            let resource = resource.name();
            format!("Its chain turns {from} into {to}, taking the {resource} from your hand.")
        }
        _ => format!("Its chain turns {from} from your goods into {to}."),
    }
}

fn office(gives: Gives) -> String {
    match gives {
        Gives::Resource(resource) => {
            format!("It adds 1 {} to the market, for its owner alone.", resource.name())
        }
        Gives::Draw => format!(
            "Its owner draws 1 more card in any round that they begin with {} cards or fewer.",
            Rules::SMALL_HAND
        ),
    }
}
