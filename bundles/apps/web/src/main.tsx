import { render } from 'preact';
import './styles/index.css';
import { App } from './ui/App';

render(<App />, document.body);
