//! Describes cards and assistants in full sentences.

use omg_model::{Assistant, Blueprint, Card, Gives, Input, Producer, Rules};

use crate::amounts::{buildings, chain_inputs};
use crate::{coins, good, name, recipe, tr};

/// A card in sentences: its resource, its cost and VP, and what it does once built.
pub fn card(card: &Card) -> Vec<String> {
    let mut lines = match card.resource().map(name::resource) {
        Some(resource) => vec![
            tr!("In the market or from the hand, this card is 1 {resource}.", resource),
            tr!("It costs {} to build and is worth {} VP.", coins(card.cost.into()), card.vp),
        ],
        None => vec![
            tr!("Each player starts with one, and it is never a resource."),
            tr!("It is worth {} VP.", card.vp),
        ],
    };
    match card.blueprint {
        Blueprint::Producer(producer, needs) => {
            let name = name::good(producer.good());
            let value = coins(producer.good().value().into());
            lines.push(tr!("It needs {} to start.", recipe(needs)));
            lines.push(tr!("It makes {name}, worth {value} each.", name, value));
            lines.push(chain(producer));
        }
        Blueprint::Office(gives) => {
            lines.push(office(gives));
            lines.push(tr!("Nobody works here."));
        }
    }
    lines
}

/// An assistant in sentences: cost and VP, requirement, and the work that they do.
pub fn assistant(assistant: &Assistant) -> Vec<String> {
    let cost = coins(assistant.cost.into());
    let vp = assistant.vp;
    vec![
        tr!("This assistant costs {cost} to hire and is worth {vp} VP.", cost, vp),
        if assistant.requires.is_empty() {
            tr!("Anyone may hire them.")
        } else {
            tr!("To hire them you must own {}.", buildings(assistant.requires))
        },
        tr!("Each round they make 1 good at their building, if it has every resource it needs."),
    ]
}

fn chain(producer: Producer) -> String {
    let inputs = producer.chain();
    let from = chain_inputs(producer, 1);
    let to = good(producer.good(), inputs.len() as u32);
    match inputs {
        [] => tr!("It has no chain."),
        [Input::Hand(_)] => tr!("Its chain turns {from} from your hand into {to}.", from, to),
        [Input::Hand(resource), ..] => {
            let resource = name::resource(*resource);
            tr!(
                "Its chain turns {from} into {to}, taking the {resource} from your hand.",
                from,
                to,
                resource
            )
        }
        _ => tr!("Its chain turns {from} from your goods into {to}.", from, to),
    }
}

fn office(gives: Gives) -> String {
    match gives {
        Gives::Resource(resource) => {
            tr!("It adds 1 {} to the market, for its owner alone.", name::resource(resource))
        }
        Gives::Draw => tr!(
            "Its owner draws 1 more card in any round that they begin with {} cards or fewer.",
            Rules::SMALL_HAND
        ),
    }
}
