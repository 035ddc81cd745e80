<?xml version="1.0"?>
<net name="Model0" version="11">
	<layers>
		<layer id="0" name="measures.1" type="Parameter" version="opset1">
			<data shape="1,?,2,200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="measures.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="detail.1" type="Parameter" version="opset1">
			<data shape="1,?,2,85" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="detail.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="seen.1" type="Parameter" version="opset1">
			<data shape="1,?,2,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="seen.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="14" />
			</output>
		</layer>
		<layer id="4" name="aten::sub/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="self.mean_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="200" offset="8" size="400" />
			<output>
				<port id="0" precision="FP16" names="self.mean">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="self.mean" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="aten::sub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="15">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="self.spread_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="200" offset="408" size="400" />
			<output>
				<port id="0" precision="FP16" names="self.spread">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="self.spread" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="aten::div/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="16">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="17" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="808" size="8" />
			<output>
				<port id="0" precision="I64" names="17" />
			</output>
		</layer>
		<layer id="13" name="aten::clamp/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="14" name="aten::clamp/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="18" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="816" size="8" />
			<output>
				<port id="0" precision="I64" names="18" />
			</output>
		</layer>
		<layer id="16" name="aten::clamp/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="17" name="aten::clamp/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="19,input.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="self.members.0.measures.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 200" offset="824" size="32000" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.measures.weight">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="self.members.0.measures.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="__module.members.0.measures/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="self.members.0.measures.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="32824" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.measures.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="self.members.0.measures.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="__module.members.0.measures/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="55,hands.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="37" />
			</output>
		</layer>
		<layer id="25" name="__module.members.0/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="26" name="self.members.0.detail_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 85" offset="32984" size="13600" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.detail">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="self.members.0.detail" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="__module.members.0/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>85</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="56">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="__module.members.0/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="__module.members.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="57,input.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="__module.members.0/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="58,input.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="self.members.0.shape.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 80" offset="46584" size="12800" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.shape.weight">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="self.members.0.shape.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="__module.members.0.shape/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="self.members.0.shape.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="59384" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.shape.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="self.members.0.shape.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="__module.members.0.shape/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="61,input.7">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="__module.members.0.hand/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="39" name="Constant_5963" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="__module.members.0.hand.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="68">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="__module.members.0.hand.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Constant_6987" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Squeeze_6988" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="44" name="__module.members.0.hand.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="45" name="__module.members.0.hand.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="46" name="__module.members.0.hand.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="__module.members.0.hand.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="__module.members.0.hand.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="self.members.0.hand.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="59568" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.norm.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="self.members.0.hand.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="__module.members.0.hand.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="__module.members.0.hand.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="self.members.0.hand.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="59728" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.norm.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="self.members.0.hand.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="__module.members.0.hand.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.members.0.hand.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="69">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="__module.members.0.hand/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="70">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="Constant_122" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="__module.members.0.hand/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="72,input.9">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="self.members.0.hand.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 1, 5, 1" offset="59920" size="800" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.time.weight">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="self.members.0.hand.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="__module.members.0.hand.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60720" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="__module.members.0.hand.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="__module.members.0.hand.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="65" name="__module.members.0.hand.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="66" name="__module.members.0.hand.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="67" name="__module.members.0.hand.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="__module.members.0.hand.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_161" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="__module.members.0.hand.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="__module.members.0.hand.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="__module.members.0.hand.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="__module.members.0.hand.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="__module.members.0.hand.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="__module.members.0.hand.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="__module.members.0.hand.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="self.members.0.hand.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="60736" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.time.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="self.members.0.hand.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="__module.members.0.hand.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="__module.members.0.hand.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="__module.members.0.hand.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="__module.members.0.hand.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="__module.members.0.hand.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="__module.members.0.hand.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="__module.members.0.hand.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="__module.members.0.hand.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="__module.members.0.hand.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="__module.members.0.hand.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="79">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_244" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="__module.members.0.hand/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="81,input.11">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="self.members.0.hand.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 80" offset="60928" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.widen.weight">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="self.members.0.hand.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="__module.members.0.hand.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="self.members.0.hand.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="86528" size="320" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.widen.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="self.members.0.hand.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="__module.members.0.hand.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="84,input.13">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="__module.members.0.hand/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="85,input.15">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="self.members.0.hand.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 160" offset="86848" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.narrow.weight">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="self.members.0.hand.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="__module.members.0.hand.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="self.members.0.hand.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="112448" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.hand.narrow.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="self.members.0.hand.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="__module.members.0.hand.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="88,change.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="__module.members.0.hand/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.members.0.hand/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="89">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.members.0/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="90,hands.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_276" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_280" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Constant_274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="__module.members.0/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="91">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Constant_286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_284" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="__module.members.0/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="92">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_296" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_300" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_294" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="__module.members.0/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="93,left.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="__module.members.0/aten::add/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="124" name="Constant_306" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="__module.members.0/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="94">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_316" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Constant_320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_314" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="__module.members.0/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="95">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Constant_328" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Constant_330" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_324" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="__module.members.0/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="96,right.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="__module.members.0/aten::add/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="__module.members.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="97">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="__module.members.0/aten::sub/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="__module.members.0/aten::sub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="__module.members.0/aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="98">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="__module.members.0/aten::abs/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="99">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="__module.members.0/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="101,input.17">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="self.members.0.join.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 160" offset="112624" size="40960" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.join.weight">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="self.members.0.join.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="__module.members.0.join/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="self.members.0.join.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="153584" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.join.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="self.members.0.join.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="__module.members.0.join/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="104,input.19">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="__module.members.0.blocks.0/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="153" name="Constant_5968" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="__module.members.0.blocks.0.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="118">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="__module.members.0.blocks.0.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_6985" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Squeeze_6986" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="158" name="__module.members.0.blocks.0.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="159" name="__module.members.0.blocks.0.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="160" name="__module.members.0.blocks.0.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="__module.members.0.blocks.0.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="__module.members.0.blocks.0.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="self.members.0.blocks.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="153848" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="self.members.0.blocks.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="__module.members.0.blocks.0.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="__module.members.0.blocks.0.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="self.members.0.blocks.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="154104" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="self.members.0.blocks.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.members.0.blocks.0.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.members.0.blocks.0.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="119">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Constant_358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Constant_360" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_362" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Constant_356" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="__module.members.0/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="105">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_368" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_370" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_366" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="__module.members.0/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="106">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_378" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_380" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_376" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="__module.members.0/aten::slice/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="107">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Constant_390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Constant_392" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="__module.members.0/aten::slice/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="108">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_400" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_402" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_396" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.members.0/aten::slice/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="109">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_408" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_410" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_412" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Constant_406" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="__module.members.0/aten::slice/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="110">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="__module.members.0/aten::maximum/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="111,seen.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="__module.members.0.blocks.0/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="120">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_459" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="__module.members.0.blocks.0/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="122,input.21">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="self.members.0.blocks.0.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="154360" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="self.members.0.blocks.0.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="__module.members.0.blocks.0.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.members.0.blocks.0.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="210" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="211" name="__module.members.0.blocks.0.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="212" name="__module.members.0.blocks.0.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="__module.members.0.blocks.0.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_498" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_508" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="__module.members.0.blocks.0.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="__module.members.0.blocks.0.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="__module.members.0.blocks.0.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="__module.members.0.blocks.0.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="self.members.0.blocks.0.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="155644" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="self.members.0.blocks.0.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="__module.members.0.blocks.0.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="__module.members.0.blocks.0.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="__module.members.0.blocks.0.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="__module.members.0.blocks.0.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.members.0.blocks.0.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module.members.0.blocks.0.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="__module.members.0.blocks.0.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="__module.members.0.blocks.0.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="__module.members.0.blocks.0.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="129">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_581" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module.members.0.blocks.0/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="131,input.23">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="self.members.0.blocks.0.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="155900" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="self.members.0.blocks.0.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="__module.members.0.blocks.0.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="self.members.0.blocks.0.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="221436" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="self.members.0.blocks.0.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="__module.members.0.blocks.0.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="134,input.25">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="__module.members.0.blocks.0/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="135,input.27">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="self.members.0.blocks.0.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="221948" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="self.members.0.blocks.0.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="__module.members.0.blocks.0.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="self.members.0.blocks.0.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="287484" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.0.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="self.members.0.blocks.0.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="__module.members.0.blocks.0.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="138,change.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="__module.members.0.blocks.0/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="__module.members.0.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="139,input.29">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="__module.members.0.blocks.1/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="253" name="Constant_5973" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.members.0.blocks.1.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="146">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module.members.0.blocks.1.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_6983" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Squeeze_6984" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="258" name="__module.members.0.blocks.1.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="259" name="__module.members.0.blocks.1.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="260" name="__module.members.0.blocks.1.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="__module.members.0.blocks.1.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="__module.members.0.blocks.1.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="self.members.0.blocks.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="287740" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="self.members.0.blocks.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="__module.members.0.blocks.1.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="__module.members.0.blocks.1.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="self.members.0.blocks.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="287996" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="self.members.0.blocks.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="__module.members.0.blocks.1.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="__module.members.0.blocks.1.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="147">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="__module.members.0.blocks.1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="148">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_646" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module.members.0.blocks.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="150,input.31">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="self.members.0.blocks.1.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="288252" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="self.members.0.blocks.1.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module.members.0.blocks.1.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.members.0.blocks.1.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="279" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="280" name="__module.members.0.blocks.1.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="281" name="__module.members.0.blocks.1.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="__module.members.0.blocks.1.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Constant_685" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Constant_695" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="__module.members.0.blocks.1.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="__module.members.0.blocks.1.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="__module.members.0.blocks.1.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="__module.members.0.blocks.1.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="self.members.0.blocks.1.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="289532" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="self.members.0.blocks.1.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="__module.members.0.blocks.1.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="__module.members.0.blocks.1.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="__module.members.0.blocks.1.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module.members.0.blocks.1.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="__module.members.0.blocks.1.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module.members.0.blocks.1.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="__module.members.0.blocks.1.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="__module.members.0.blocks.1.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="__module.members.0.blocks.1.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="157">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Constant_768" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="__module.members.0.blocks.1/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="159,input.33">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="self.members.0.blocks.1.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="289788" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="self.members.0.blocks.1.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module.members.0.blocks.1.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="self.members.0.blocks.1.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="355324" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="self.members.0.blocks.1.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="__module.members.0.blocks.1.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="162,input.35">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="__module.members.0.blocks.1/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="163,input.37">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="self.members.0.blocks.1.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="355836" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="self.members.0.blocks.1.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="__module.members.0.blocks.1.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="self.members.0.blocks.1.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="421372" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.1.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="self.members.0.blocks.1.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="__module.members.0.blocks.1.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="166,change.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="__module.members.0.blocks.1/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="__module.members.0.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="167,input.39">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="__module.members.0.blocks.2/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="322" name="Constant_5978" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="__module.members.0.blocks.2.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="174">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="__module.members.0.blocks.2.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_6981" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Squeeze_6982" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="327" name="__module.members.0.blocks.2.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="328" name="__module.members.0.blocks.2.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="329" name="__module.members.0.blocks.2.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="__module.members.0.blocks.2.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="__module.members.0.blocks.2.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="self.members.0.blocks.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="421628" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="self.members.0.blocks.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="__module.members.0.blocks.2.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.members.0.blocks.2.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="self.members.0.blocks.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="421884" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="self.members.0.blocks.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="__module.members.0.blocks.2.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="__module.members.0.blocks.2.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="175">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.members.0.blocks.2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="176">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Constant_833" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="__module.members.0.blocks.2/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="178,input.41">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="self.members.0.blocks.2.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="422140" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="self.members.0.blocks.2.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="__module.members.0.blocks.2.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.members.0.blocks.2.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="348" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="349" name="__module.members.0.blocks.2.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="350" name="__module.members.0.blocks.2.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="__module.members.0.blocks.2.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_872" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Constant_882" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module.members.0.blocks.2.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="__module.members.0.blocks.2.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="__module.members.0.blocks.2.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="__module.members.0.blocks.2.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="self.members.0.blocks.2.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="423420" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="self.members.0.blocks.2.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module.members.0.blocks.2.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module.members.0.blocks.2.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="__module.members.0.blocks.2.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="__module.members.0.blocks.2.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="__module.members.0.blocks.2.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="__module.members.0.blocks.2.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="__module.members.0.blocks.2.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="__module.members.0.blocks.2.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="__module.members.0.blocks.2.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="185">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Constant_955" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="__module.members.0.blocks.2/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="187,input.43">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="self.members.0.blocks.2.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="423676" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="self.members.0.blocks.2.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="__module.members.0.blocks.2.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="self.members.0.blocks.2.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="489212" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="self.members.0.blocks.2.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="__module.members.0.blocks.2.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="190,input.45">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="__module.members.0.blocks.2/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="191,input.47">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="self.members.0.blocks.2.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="489724" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="self.members.0.blocks.2.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.members.0.blocks.2.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="self.members.0.blocks.2.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="555260" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.blocks.2.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="self.members.0.blocks.2.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module.members.0.blocks.2.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="194,change.7">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="__module.members.0.blocks.2/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="__module.members.0.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="195,input.49">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Constant_5983" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="__module.members.0.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="198">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="__module.members.0.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Constant_6979" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Squeeze_6980" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="395" name="__module.members.0.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="396" name="__module.members.0.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="397" name="__module.members.0.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.members.0.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="__module.members.0.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="self.members.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="555516" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="self.members.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module.members.0.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="__module.members.0.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="self.members.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="555772" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="self.members.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="__module.members.0.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="__module.members.0.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="199,input.51">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="self.members.0.out.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 128" offset="556028" size="16384" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.out.weight">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="self.members.0.out.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="__module.members.0.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="self.members.0.out.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64" offset="572412" size="128" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.out.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="self.members.0.out.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="__module.members.0.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="202">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="self.members.0.gate.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128" offset="572540" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="self.members.0.gate.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="__module.members.0.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="self.members.0.gate.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1" offset="572796" size="2" />
			<output>
				<port id="0" precision="FP16" names="self.members.0.gate.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="self.members.0.gate.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module.members.0.gate/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="205">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="__module.members.0/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="206">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="__module.members.0/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="207">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="__module.members.0/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="208">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="35" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64" names="35" />
			</output>
		</layer>
		<layer id="424" name="__module.members.0/aten::squeeze/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="209">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="self.members.1.measures.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 200" offset="572798" size="32000" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.measures.weight">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="self.members.1.measures.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="__module.members.1.measures/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="self.members.1.measures.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="604798" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.measures.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="self.members.1.measures.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="__module.members.1.measures/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="238,hands.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="220" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="220" />
			</output>
		</layer>
		<layer id="432" name="__module.members.1/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="self.members.1.detail_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 85" offset="32984" size="13600" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.detail">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="self.members.1.detail" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="__module.members.1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>85</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="239">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="__module.members.1/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="__module.members.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="240,input.53">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="__module.members.1/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="241,input.55">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="self.members.1.shape.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 80" offset="604958" size="12800" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.shape.weight">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="self.members.1.shape.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module.members.1.shape/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="self.members.1.shape.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="617758" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.shape.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="self.members.1.shape.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="__module.members.1.shape/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="244,input.57">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="__module.members.1.hand/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="Constant_5988" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="__module.members.1.hand.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="251">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="__module.members.1.hand.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_6977" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Squeeze_6978" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="451" name="__module.members.1.hand.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="452" name="__module.members.1.hand.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="453" name="__module.members.1.hand.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="__module.members.1.hand.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="__module.members.1.hand.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="self.members.1.hand.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="617918" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.norm.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="self.members.1.hand.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="__module.members.1.hand.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="__module.members.1.hand.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="self.members.1.hand.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="618078" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.norm.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="self.members.1.hand.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="__module.members.1.hand.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="__module.members.1.hand.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="252">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="__module.members.1.hand/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="253">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_1117" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="__module.members.1.hand/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="255,input.59">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="self.members.1.hand.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 1, 5, 1" offset="618238" size="800" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.time.weight">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="self.members.1.hand.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="__module.members.1.hand.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60720" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="__module.members.1.hand.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="__module.members.1.hand.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="472" name="__module.members.1.hand.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="473" name="__module.members.1.hand.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="474" name="__module.members.1.hand.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="__module.members.1.hand.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_1156" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="__module.members.1.hand.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="__module.members.1.hand.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="__module.members.1.hand.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Constant_1166" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="__module.members.1.hand.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="__module.members.1.hand.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="__module.members.1.hand.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="__module.members.1.hand.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="self.members.1.hand.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="619038" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.time.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="self.members.1.hand.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="__module.members.1.hand.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="__module.members.1.hand.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="__module.members.1.hand.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="__module.members.1.hand.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="__module.members.1.hand.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="__module.members.1.hand.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="__module.members.1.hand.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="__module.members.1.hand.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="__module.members.1.hand.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="__module.members.1.hand.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="262">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="Constant_1239" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="__module.members.1.hand/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="264,input.61">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="self.members.1.hand.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 80" offset="619198" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.widen.weight">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="self.members.1.hand.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="__module.members.1.hand.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="self.members.1.hand.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="644798" size="320" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.widen.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="self.members.1.hand.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="__module.members.1.hand.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267,input.63">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="__module.members.1.hand/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="268,input.65">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="self.members.1.hand.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 160" offset="645118" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.narrow.weight">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="self.members.1.hand.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="__module.members.1.hand.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="self.members.1.hand.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="670718" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.hand.narrow.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="self.members.1.hand.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="__module.members.1.hand.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="271,change.9">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="__module.members.1.hand/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="__module.members.1.hand/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="272">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="__module.members.1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="273,hands.7">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Constant_1271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_1273" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Constant_1275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_1269" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="__module.members.1/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="274">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_1281" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Constant_1283" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_1285" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="Constant_1279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="__module.members.1/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="275">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Constant_1291" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_1293" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Constant_1295" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_1289" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="__module.members.1/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="276,left.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="__module.members.1/aten::add/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="Constant_1301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_1303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Constant_1305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_1299" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="__module.members.1/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="277">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_1311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Constant_1313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_1315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_1309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="__module.members.1/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="278">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Constant_1321" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_1323" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Constant_1325" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_1319" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="__module.members.1/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="279,right.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="__module.members.1/aten::add/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="__module.members.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="280">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="__module.members.1/aten::sub/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="549" name="__module.members.1/aten::sub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="__module.members.1/aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="__module.members.1/aten::abs/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="282">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="__module.members.1/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="284,input.67">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="self.members.1.join.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 160" offset="670878" size="40960" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.join.weight">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="self.members.1.join.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="__module.members.1.join/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="self.members.1.join.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="711838" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.join.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="self.members.1.join.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="__module.members.1.join/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="287,input.69">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="__module.members.1.blocks.0/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="560" name="Constant_5993" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="__module.members.1.blocks.0.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="301">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="__module.members.1.blocks.0.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Constant_6975" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Squeeze_6976" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="565" name="__module.members.1.blocks.0.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="566" name="__module.members.1.blocks.0.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="567" name="__module.members.1.blocks.0.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="__module.members.1.blocks.0.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="__module.members.1.blocks.0.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="self.members.1.blocks.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="712094" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="self.members.1.blocks.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="__module.members.1.blocks.0.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="__module.members.1.blocks.0.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="self.members.1.blocks.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="712350" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="self.members.1.blocks.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="__module.members.1.blocks.0.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="__module.members.1.blocks.0.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="302">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_1353" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Constant_1355" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Constant_1357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Constant_1351" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="__module.members.1/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="288">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Constant_1363" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_1365" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_1367" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_1361" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="__module.members.1/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="289">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Constant_1373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Constant_1375" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_1377" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Constant_1371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="__module.members.1/aten::slice/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="290">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="Constant_1383" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_1385" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_1387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Constant_1381" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="__module.members.1/aten::slice/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="291">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Constant_1393" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Constant_1395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Constant_1397" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Constant_1391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="__module.members.1/aten::slice/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="292">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_1403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Constant_1405" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_1407" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_1401" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="__module.members.1/aten::slice/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="293">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="__module.members.1/aten::maximum/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="294,seen.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="__module.members.1.blocks.0/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="303">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Constant_1454" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="__module.members.1.blocks.0/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="305,input.71">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="self.members.1.blocks.0.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="712606" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="self.members.1.blocks.0.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="__module.members.1.blocks.0.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="__module.members.1.blocks.0.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="617" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="618" name="__module.members.1.blocks.0.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="619" name="__module.members.1.blocks.0.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="__module.members.1.blocks.0.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_1493" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_1503" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="__module.members.1.blocks.0.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="__module.members.1.blocks.0.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="__module.members.1.blocks.0.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="__module.members.1.blocks.0.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="self.members.1.blocks.0.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="713886" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="self.members.1.blocks.0.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="__module.members.1.blocks.0.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="__module.members.1.blocks.0.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="__module.members.1.blocks.0.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="__module.members.1.blocks.0.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="__module.members.1.blocks.0.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="__module.members.1.blocks.0.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="__module.members.1.blocks.0.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="__module.members.1.blocks.0.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="__module.members.1.blocks.0.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="312">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_1576" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="__module.members.1.blocks.0/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="314,input.73">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="self.members.1.blocks.0.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="714142" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="self.members.1.blocks.0.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="__module.members.1.blocks.0.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="self.members.1.blocks.0.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="779678" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="self.members.1.blocks.0.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="__module.members.1.blocks.0.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="317,input.75">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="__module.members.1.blocks.0/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="318,input.77">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="self.members.1.blocks.0.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="780190" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="self.members.1.blocks.0.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="__module.members.1.blocks.0.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="self.members.1.blocks.0.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="845726" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.0.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="self.members.1.blocks.0.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="__module.members.1.blocks.0.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="321,change.11">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="__module.members.1.blocks.0/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="__module.members.1.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="322,input.79">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="__module.members.1.blocks.1/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="660" name="Constant_5998" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="__module.members.1.blocks.1.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="329">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="__module.members.1.blocks.1.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_6973" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Squeeze_6974" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="665" name="__module.members.1.blocks.1.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="666" name="__module.members.1.blocks.1.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="667" name="__module.members.1.blocks.1.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="__module.members.1.blocks.1.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="__module.members.1.blocks.1.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="self.members.1.blocks.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="845982" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="self.members.1.blocks.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="__module.members.1.blocks.1.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="__module.members.1.blocks.1.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="self.members.1.blocks.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="846238" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="self.members.1.blocks.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="__module.members.1.blocks.1.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="__module.members.1.blocks.1.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="330">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="__module.members.1.blocks.1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="331">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_1641" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="__module.members.1.blocks.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="333,input.81">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="self.members.1.blocks.1.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="846494" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="self.members.1.blocks.1.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="__module.members.1.blocks.1.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="__module.members.1.blocks.1.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="686" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="687" name="__module.members.1.blocks.1.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="688" name="__module.members.1.blocks.1.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="__module.members.1.blocks.1.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_1680" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_1690" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="__module.members.1.blocks.1.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="__module.members.1.blocks.1.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="__module.members.1.blocks.1.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="__module.members.1.blocks.1.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="self.members.1.blocks.1.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="847774" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="self.members.1.blocks.1.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="__module.members.1.blocks.1.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="__module.members.1.blocks.1.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="__module.members.1.blocks.1.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="__module.members.1.blocks.1.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="__module.members.1.blocks.1.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="__module.members.1.blocks.1.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="__module.members.1.blocks.1.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="__module.members.1.blocks.1.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="__module.members.1.blocks.1.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="340">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_1763" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="__module.members.1.blocks.1/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="342,input.83">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="self.members.1.blocks.1.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="848030" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="self.members.1.blocks.1.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="__module.members.1.blocks.1.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="self.members.1.blocks.1.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="913566" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="self.members.1.blocks.1.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="__module.members.1.blocks.1.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="345,input.85">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="__module.members.1.blocks.1/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="346,input.87">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="self.members.1.blocks.1.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="914078" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="self.members.1.blocks.1.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="__module.members.1.blocks.1.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="self.members.1.blocks.1.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="979614" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.1.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="self.members.1.blocks.1.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="__module.members.1.blocks.1.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="349,change.13">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="__module.members.1.blocks.1/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="__module.members.1.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="350,input.89">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="__module.members.1.blocks.2/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="729" name="Constant_6003" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="__module.members.1.blocks.2.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="357">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="__module.members.1.blocks.2.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Constant_6971" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Squeeze_6972" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="734" name="__module.members.1.blocks.2.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="735" name="__module.members.1.blocks.2.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="736" name="__module.members.1.blocks.2.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="__module.members.1.blocks.2.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="__module.members.1.blocks.2.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="self.members.1.blocks.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="979870" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="self.members.1.blocks.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="__module.members.1.blocks.2.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="__module.members.1.blocks.2.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="self.members.1.blocks.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="980126" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="self.members.1.blocks.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="__module.members.1.blocks.2.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="__module.members.1.blocks.2.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="358">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="__module.members.1.blocks.2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="359">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_1828" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="__module.members.1.blocks.2/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="361,input.91">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="self.members.1.blocks.2.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="980382" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="self.members.1.blocks.2.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="__module.members.1.blocks.2.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="__module.members.1.blocks.2.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="755" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="756" name="__module.members.1.blocks.2.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="757" name="__module.members.1.blocks.2.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="__module.members.1.blocks.2.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Constant_1867" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="Constant_1877" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="__module.members.1.blocks.2.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="__module.members.1.blocks.2.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="__module.members.1.blocks.2.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="__module.members.1.blocks.2.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="self.members.1.blocks.2.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="981662" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="self.members.1.blocks.2.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="__module.members.1.blocks.2.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="__module.members.1.blocks.2.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="__module.members.1.blocks.2.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="__module.members.1.blocks.2.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="__module.members.1.blocks.2.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="__module.members.1.blocks.2.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="__module.members.1.blocks.2.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="__module.members.1.blocks.2.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="__module.members.1.blocks.2.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="368">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_1950" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="__module.members.1.blocks.2/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="370,input.93">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="self.members.1.blocks.2.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="981918" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="self.members.1.blocks.2.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="__module.members.1.blocks.2.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="self.members.1.blocks.2.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="1047454" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="self.members.1.blocks.2.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="__module.members.1.blocks.2.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="373,input.95">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="__module.members.1.blocks.2/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="374,input.97">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="self.members.1.blocks.2.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="1047966" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="self.members.1.blocks.2.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="__module.members.1.blocks.2.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="self.members.1.blocks.2.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1113502" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.blocks.2.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="self.members.1.blocks.2.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="__module.members.1.blocks.2.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="377,change.15">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="__module.members.1.blocks.2/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="__module.members.1.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="378,input.99">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="Constant_6008" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="__module.members.1.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="381">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="__module.members.1.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Constant_6969" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Squeeze_6970" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="802" name="__module.members.1.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="803" name="__module.members.1.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="804" name="__module.members.1.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="__module.members.1.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="__module.members.1.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="self.members.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1113758" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="self.members.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="__module.members.1.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="__module.members.1.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="self.members.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1114014" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="self.members.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="__module.members.1.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="__module.members.1.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="382,input.101">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="self.members.1.out.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 128" offset="1114270" size="16384" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.out.weight">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="self.members.1.out.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="__module.members.1.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="self.members.1.out.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64" offset="1130654" size="128" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.out.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="self.members.1.out.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="__module.members.1.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="385">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="self.members.1.gate.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128" offset="1130782" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="self.members.1.gate.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="__module.members.1.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="self.members.1.gate.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1" offset="1131038" size="2" />
			<output>
				<port id="0" precision="FP16" names="self.members.1.gate.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="self.members.1.gate.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="__module.members.1.gate/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="388">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="__module.members.1/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="389">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="__module.members.1/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="390">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="__module.members.1/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="391">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="218" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64" names="218" />
			</output>
		</layer>
		<layer id="831" name="__module.members.1/aten::squeeze/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="392">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="self.members.2.measures.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 200" offset="1131040" size="32000" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.measures.weight">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="self.members.2.measures.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="__module.members.2.measures/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="self.members.2.measures.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1163040" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.measures.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="self.members.2.measures.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="__module.members.2.measures/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421,hands.9">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="403" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="403" />
			</output>
		</layer>
		<layer id="839" name="__module.members.2/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="840" name="self.members.2.detail_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 85" offset="32984" size="13600" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.detail">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="self.members.2.detail" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="__module.members.2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>85</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="422">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="__module.members.2/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="__module.members.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="423,input.103">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="__module.members.2/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="424,input.105">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="self.members.2.shape.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 80" offset="1163200" size="12800" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.shape.weight">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="self.members.2.shape.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="__module.members.2.shape/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="self.members.2.shape.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1176000" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.shape.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="self.members.2.shape.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="__module.members.2.shape/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="427,input.107">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="__module.members.2.hand/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="853" name="Constant_6013" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="__module.members.2.hand.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="434">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="__module.members.2.hand.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Constant_6967" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Squeeze_6968" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="858" name="__module.members.2.hand.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="859" name="__module.members.2.hand.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="860" name="__module.members.2.hand.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="__module.members.2.hand.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="__module.members.2.hand.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="self.members.2.hand.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1176160" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.norm.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="self.members.2.hand.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="__module.members.2.hand.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="__module.members.2.hand.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="self.members.2.hand.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1176320" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.norm.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="self.members.2.hand.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="__module.members.2.hand.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="__module.members.2.hand.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="435">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="__module.members.2.hand/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="436">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Constant_2112" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="__module.members.2.hand/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="438,input.109">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="self.members.2.hand.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 1, 5, 1" offset="1176480" size="800" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.time.weight">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="self.members.2.hand.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="__module.members.2.hand.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60720" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="__module.members.2.hand.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="__module.members.2.hand.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="879" name="__module.members.2.hand.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="880" name="__module.members.2.hand.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="881" name="__module.members.2.hand.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="__module.members.2.hand.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Constant_2151" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="__module.members.2.hand.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="__module.members.2.hand.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="__module.members.2.hand.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_2161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="__module.members.2.hand.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="__module.members.2.hand.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="__module.members.2.hand.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="__module.members.2.hand.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="self.members.2.hand.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1177280" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.time.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="self.members.2.hand.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="__module.members.2.hand.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="__module.members.2.hand.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="__module.members.2.hand.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="__module.members.2.hand.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="__module.members.2.hand.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="__module.members.2.hand.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="__module.members.2.hand.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="__module.members.2.hand.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="__module.members.2.hand.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="__module.members.2.hand.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="445">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Constant_2234" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="__module.members.2.hand/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="447,input.111">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="self.members.2.hand.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 80" offset="1177440" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.widen.weight">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="self.members.2.hand.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="__module.members.2.hand.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="self.members.2.hand.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="1203040" size="320" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.widen.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="self.members.2.hand.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="__module.members.2.hand.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="450,input.113">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="__module.members.2.hand/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="451,input.115">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="self.members.2.hand.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 160" offset="1203360" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.narrow.weight">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="self.members.2.hand.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="__module.members.2.hand.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="self.members.2.hand.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1228960" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.hand.narrow.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="self.members.2.hand.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="__module.members.2.hand.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="454,change.17">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="__module.members.2.hand/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="__module.members.2.hand/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="455">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="__module.members.2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="456,hands.11">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Constant_2266" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="Constant_2268" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Constant_2270" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Constant_2264" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="__module.members.2/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="457">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="Constant_2276" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_2278" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Constant_2280" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Constant_2274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="__module.members.2/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="458">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="Constant_2286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_2288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_2290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Constant_2284" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="__module.members.2/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="459,left.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="__module.members.2/aten::add/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="938" name="Constant_2296" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Constant_2298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_2300" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="Constant_2294" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="__module.members.2/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="460">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Constant_2306" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Constant_2308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Constant_2310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="Constant_2304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="__module.members.2/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="461">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Constant_2316" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="Constant_2318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Constant_2320" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="Constant_2314" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="__module.members.2/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="462,right.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="__module.members.2/aten::add/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="__module.members.2/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="463">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="__module.members.2/aten::sub/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="956" name="__module.members.2/aten::sub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="__module.members.2/aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="464">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="__module.members.2/aten::abs/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="465">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="__module.members.2/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="467,input.117">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="self.members.2.join.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 160" offset="1229120" size="40960" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.join.weight">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="self.members.2.join.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="__module.members.2.join/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="self.members.2.join.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1270080" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.join.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="self.members.2.join.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="__module.members.2.join/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="470,input.119">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="__module.members.2.blocks.0/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="967" name="Constant_6018" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="__module.members.2.blocks.0.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="484">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="__module.members.2.blocks.0.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Constant_6965" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Squeeze_6966" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="972" name="__module.members.2.blocks.0.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="973" name="__module.members.2.blocks.0.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="974" name="__module.members.2.blocks.0.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="__module.members.2.blocks.0.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="__module.members.2.blocks.0.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="self.members.2.blocks.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1270336" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="self.members.2.blocks.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="__module.members.2.blocks.0.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="__module.members.2.blocks.0.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="self.members.2.blocks.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1270592" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="self.members.2.blocks.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="__module.members.2.blocks.0.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="__module.members.2.blocks.0.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="485">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="Constant_2348" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_2350" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Constant_2352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_2346" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="__module.members.2/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="471">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Constant_2358" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Constant_2360" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_2362" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="Constant_2356" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="__module.members.2/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="472">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Constant_2368" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Constant_2370" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Constant_2372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="Constant_2366" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="__module.members.2/aten::slice/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="473">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Constant_2378" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_2380" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Constant_2382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Constant_2376" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="__module.members.2/aten::slice/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="474">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="Constant_2388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Constant_2390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="Constant_2392" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="Constant_2386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="__module.members.2/aten::slice/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="475">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="Constant_2398" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="Constant_2400" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Constant_2402" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="Constant_2396" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="__module.members.2/aten::slice/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="476">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="__module.members.2/aten::maximum/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="477,seen.7">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="__module.members.2.blocks.0/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="486">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="Constant_2449" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="__module.members.2.blocks.0/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="488,input.121">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="self.members.2.blocks.0.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="1270848" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="self.members.2.blocks.0.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="__module.members.2.blocks.0.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="__module.members.2.blocks.0.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1024" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1025" name="__module.members.2.blocks.0.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1026" name="__module.members.2.blocks.0.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="__module.members.2.blocks.0.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Constant_2488" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Constant_2498" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="__module.members.2.blocks.0.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="__module.members.2.blocks.0.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="__module.members.2.blocks.0.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="__module.members.2.blocks.0.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="self.members.2.blocks.0.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1272128" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="self.members.2.blocks.0.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="__module.members.2.blocks.0.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="__module.members.2.blocks.0.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="__module.members.2.blocks.0.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="__module.members.2.blocks.0.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="__module.members.2.blocks.0.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="__module.members.2.blocks.0.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="__module.members.2.blocks.0.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="__module.members.2.blocks.0.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="__module.members.2.blocks.0.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="495">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Constant_2571" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="__module.members.2.blocks.0/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="497,input.123">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="self.members.2.blocks.0.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="1272384" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="self.members.2.blocks.0.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="__module.members.2.blocks.0.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="self.members.2.blocks.0.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="1337920" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="self.members.2.blocks.0.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="__module.members.2.blocks.0.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="500,input.125">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="__module.members.2.blocks.0/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="501,input.127">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="self.members.2.blocks.0.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="1338432" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="self.members.2.blocks.0.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="__module.members.2.blocks.0.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="self.members.2.blocks.0.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1403968" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.0.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="self.members.2.blocks.0.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="__module.members.2.blocks.0.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="504,change.19">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="__module.members.2.blocks.0/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="__module.members.2.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505,input.129">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="__module.members.2.blocks.1/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1067" name="Constant_6023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="__module.members.2.blocks.1.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="512">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="__module.members.2.blocks.1.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="Constant_6963" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Squeeze_6964" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1072" name="__module.members.2.blocks.1.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1073" name="__module.members.2.blocks.1.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1074" name="__module.members.2.blocks.1.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="__module.members.2.blocks.1.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="__module.members.2.blocks.1.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="self.members.2.blocks.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1404224" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="self.members.2.blocks.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="__module.members.2.blocks.1.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="__module.members.2.blocks.1.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="self.members.2.blocks.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1404480" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="self.members.2.blocks.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="__module.members.2.blocks.1.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="__module.members.2.blocks.1.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="513">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="__module.members.2.blocks.1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="514">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Constant_2636" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="__module.members.2.blocks.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="516,input.131">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="self.members.2.blocks.1.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="1404736" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="self.members.2.blocks.1.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="__module.members.2.blocks.1.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="__module.members.2.blocks.1.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1093" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1094" name="__module.members.2.blocks.1.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1095" name="__module.members.2.blocks.1.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="__module.members.2.blocks.1.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_2675" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="Constant_2685" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="__module.members.2.blocks.1.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="__module.members.2.blocks.1.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="__module.members.2.blocks.1.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="__module.members.2.blocks.1.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="self.members.2.blocks.1.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1406016" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="self.members.2.blocks.1.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="__module.members.2.blocks.1.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="__module.members.2.blocks.1.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="__module.members.2.blocks.1.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="__module.members.2.blocks.1.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="__module.members.2.blocks.1.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="__module.members.2.blocks.1.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="__module.members.2.blocks.1.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="__module.members.2.blocks.1.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="__module.members.2.blocks.1.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="523">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="Constant_2758" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="__module.members.2.blocks.1/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="525,input.133">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="self.members.2.blocks.1.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="1406272" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="self.members.2.blocks.1.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="__module.members.2.blocks.1.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="self.members.2.blocks.1.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="1471808" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="self.members.2.blocks.1.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="__module.members.2.blocks.1.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="528,input.135">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="__module.members.2.blocks.1/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="529,input.137">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="self.members.2.blocks.1.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="1472320" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="self.members.2.blocks.1.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="__module.members.2.blocks.1.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="self.members.2.blocks.1.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1537856" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.1.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="self.members.2.blocks.1.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="__module.members.2.blocks.1.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="532,change.21">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="__module.members.2.blocks.1/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="__module.members.2.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="533,input.139">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="__module.members.2.blocks.2/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1136" name="Constant_6028" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="__module.members.2.blocks.2.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="540">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="__module.members.2.blocks.2.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Constant_6961" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="Squeeze_6962" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1141" name="__module.members.2.blocks.2.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1142" name="__module.members.2.blocks.2.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1143" name="__module.members.2.blocks.2.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="__module.members.2.blocks.2.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="__module.members.2.blocks.2.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="self.members.2.blocks.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1538112" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="self.members.2.blocks.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="__module.members.2.blocks.2.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="__module.members.2.blocks.2.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="self.members.2.blocks.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1538368" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="self.members.2.blocks.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="__module.members.2.blocks.2.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="__module.members.2.blocks.2.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="541">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="__module.members.2.blocks.2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="542">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="Constant_2823" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="__module.members.2.blocks.2/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="544,input.141">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="self.members.2.blocks.2.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="1538624" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="self.members.2.blocks.2.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="__module.members.2.blocks.2.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="__module.members.2.blocks.2.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1162" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1163" name="__module.members.2.blocks.2.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1164" name="__module.members.2.blocks.2.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="__module.members.2.blocks.2.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="Constant_2862" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="Constant_2872" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="__module.members.2.blocks.2.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="__module.members.2.blocks.2.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="__module.members.2.blocks.2.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="__module.members.2.blocks.2.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="self.members.2.blocks.2.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1539904" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="self.members.2.blocks.2.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="__module.members.2.blocks.2.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="__module.members.2.blocks.2.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="__module.members.2.blocks.2.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="__module.members.2.blocks.2.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="__module.members.2.blocks.2.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="__module.members.2.blocks.2.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="__module.members.2.blocks.2.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="__module.members.2.blocks.2.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="__module.members.2.blocks.2.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="551">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="Constant_2945" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="__module.members.2.blocks.2/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="553,input.143">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="self.members.2.blocks.2.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="1540160" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="self.members.2.blocks.2.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="__module.members.2.blocks.2.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="self.members.2.blocks.2.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="1605696" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="self.members.2.blocks.2.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="__module.members.2.blocks.2.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="556,input.145">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="__module.members.2.blocks.2/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="557,input.147">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="self.members.2.blocks.2.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="1606208" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="self.members.2.blocks.2.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="__module.members.2.blocks.2.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="self.members.2.blocks.2.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1671744" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.blocks.2.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="self.members.2.blocks.2.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="__module.members.2.blocks.2.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="560,change.23">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="__module.members.2.blocks.2/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="__module.members.2.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="561,input.149">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="Constant_6033" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="__module.members.2.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="564">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="__module.members.2.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="Constant_6959" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="Squeeze_6960" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1209" name="__module.members.2.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1210" name="__module.members.2.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1211" name="__module.members.2.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="__module.members.2.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="__module.members.2.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="self.members.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1672000" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="self.members.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="__module.members.2.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="__module.members.2.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="self.members.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1672256" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="self.members.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="__module.members.2.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="__module.members.2.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="565,input.151">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="self.members.2.out.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 128" offset="1672512" size="16384" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.out.weight">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="self.members.2.out.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="__module.members.2.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="self.members.2.out.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64" offset="1688896" size="128" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.out.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="self.members.2.out.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="__module.members.2.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="568">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="self.members.2.gate.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128" offset="1689024" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="self.members.2.gate.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="__module.members.2.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="self.members.2.gate.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1" offset="1689280" size="2" />
			<output>
				<port id="0" precision="FP16" names="self.members.2.gate.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="self.members.2.gate.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="__module.members.2.gate/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="571">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="__module.members.2/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="572">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="__module.members.2/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="573">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="__module.members.2/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="574">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="401" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64" names="401" />
			</output>
		</layer>
		<layer id="1238" name="__module.members.2/aten::squeeze/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="575">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="self.members.3.measures.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 200" offset="1689282" size="32000" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.measures.weight">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="self.members.3.measures.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="__module.members.3.measures/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="self.members.3.measures.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1721282" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.measures.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="self.members.3.measures.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="__module.members.3.measures/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="604,hands.13">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="586" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="586" />
			</output>
		</layer>
		<layer id="1246" name="__module.members.3/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1247" name="self.members.3.detail_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 85" offset="32984" size="13600" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.detail">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="self.members.3.detail" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="__module.members.3/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>85</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>85</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="605">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="__module.members.3/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="__module.members.3/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="606,input.153">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="__module.members.3/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="607,input.155">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="self.members.3.shape.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 80" offset="1721442" size="12800" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.shape.weight">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="self.members.3.shape.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="__module.members.3.shape/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="self.members.3.shape.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1734242" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.shape.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="self.members.3.shape.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="__module.members.3.shape/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="610,input.157">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="__module.members.3.hand/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1260" name="Constant_6038" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59544" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="__module.members.3.hand.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="617">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="__module.members.3.hand.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="Constant_6957" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="Squeeze_6958" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1265" name="__module.members.3.hand.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1266" name="__module.members.3.hand.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1267" name="__module.members.3.hand.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="__module.members.3.hand.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="__module.members.3.hand.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="self.members.3.hand.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1734402" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.norm.weight">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="self.members.3.hand.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="__module.members.3.hand.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="__module.members.3.hand.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="self.members.3.hand.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1734562" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.norm.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="self.members.3.hand.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="__module.members.3.hand.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="__module.members.3.hand.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="618">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="__module.members.3.hand/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="619">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="Constant_3107" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="__module.members.3.hand/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="621,input.159">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="self.members.3.hand.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 1, 5, 1" offset="1734722" size="800" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.time.weight">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="self.members.3.hand.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="__module.members.3.hand.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60720" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="__module.members.3.hand.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="__module.members.3.hand.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1286" name="__module.members.3.hand.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1287" name="__module.members.3.hand.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1288" name="__module.members.3.hand.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="__module.members.3.hand.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="Constant_3146" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="__module.members.3.hand.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="__module.members.3.hand.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="__module.members.3.hand.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="Constant_3156" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="__module.members.3.hand.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="__module.members.3.hand.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="__module.members.3.hand.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="__module.members.3.hand.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="self.members.3.hand.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1735522" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.time.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="self.members.3.hand.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="__module.members.3.hand.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="__module.members.3.hand.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="__module.members.3.hand.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="__module.members.3.hand.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="__module.members.3.hand.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="__module.members.3.hand.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="__module.members.3.hand.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="__module.members.3.hand.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="__module.members.3.hand.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="__module.members.3.hand.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="628">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="Constant_3229" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="__module.members.3.hand/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="630,input.161">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="self.members.3.hand.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160, 80" offset="1735682" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.widen.weight">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="self.members.3.hand.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="__module.members.3.hand.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="self.members.3.hand.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="160" offset="1761282" size="320" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.widen.bias">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="self.members.3.hand.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="__module.members.3.hand.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="633,input.163">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="__module.members.3.hand/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="634,input.165">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="self.members.3.hand.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80, 160" offset="1761602" size="25600" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.narrow.weight">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="self.members.3.hand.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="__module.members.3.hand.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="self.members.3.hand.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="80" offset="1787202" size="160" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.hand.narrow.bias">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="self.members.3.hand.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="__module.members.3.hand.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="637,change.25">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="__module.members.3.hand/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="__module.members.3.hand/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="638">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="__module.members.3/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="639,hands">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="Constant_3261" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="Constant_3263" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="Constant_3265" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="Constant_3259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="__module.members.3/aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="640">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="Constant_3271" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="Constant_3273" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="Constant_3275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="Constant_3269" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="__module.members.3/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="641">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="Constant_3281" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="Constant_3283" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="Constant_3285" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="Constant_3279" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="__module.members.3/aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="642,left">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="__module.members.3/aten::add/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1345" name="Constant_3291" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="Constant_3293" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="Constant_3295" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="Constant_3289" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="__module.members.3/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="643">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="Constant_3301" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="Constant_3303" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="Constant_3305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Constant_3299" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="__module.members.3/aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="644">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="Constant_3311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="Constant_3313" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="Constant_3315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="Constant_3309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="__module.members.3/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="645,right">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="__module.members.3/aten::add/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="__module.members.3/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="646">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="__module.members.3/aten::sub/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1363" name="__module.members.3/aten::sub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="__module.members.3/aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="647">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="__module.members.3/aten::abs/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="648">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="__module.members.3/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="650,input.167">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="self.members.3.join.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 160" offset="1787362" size="40960" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.join.weight">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="self.members.3.join.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="__module.members.3.join/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>160</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="self.members.3.join.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1828322" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.join.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="self.members.3.join.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="__module.members.3.join/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="653,input.169">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="__module.members.3.blocks.0/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1374" name="Constant_6043" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="__module.members.3.blocks.0.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="667">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="__module.members.3.blocks.0.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="Constant_6955" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="Squeeze_6956" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1379" name="__module.members.3.blocks.0.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1380" name="__module.members.3.blocks.0.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1381" name="__module.members.3.blocks.0.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="__module.members.3.blocks.0.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="__module.members.3.blocks.0.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="self.members.3.blocks.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1828578" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="self.members.3.blocks.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="__module.members.3.blocks.0.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="__module.members.3.blocks.0.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="self.members.3.blocks.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1828834" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="self.members.3.blocks.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="__module.members.3.blocks.0.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="__module.members.3.blocks.0.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="668">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="Constant_3343" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="Constant_3345" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="Constant_3347" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="Constant_3341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="__module.members.3/aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="654">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="Constant_3353" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="Constant_3355" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="Constant_3357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="Constant_3351" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="__module.members.3/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="655">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="Constant_3363" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="Constant_3365" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="Constant_3367" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="Constant_3361" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="__module.members.3/aten::slice/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="656">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1407" name="Constant_3373" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="Constant_3375" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="Constant_3377" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="Constant_3371" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="__module.members.3/aten::slice/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="657">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="Constant_3383" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="Constant_3385" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="Constant_3387" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="Constant_3381" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="__module.members.3/aten::slice/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="658">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="Constant_3393" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="Constant_3395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112608" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="Constant_3397" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="Constant_3391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="__module.members.3/aten::slice/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="659">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="__module.members.3/aten::maximum/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="660,seen">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="__module.members.3.blocks.0/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="669">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="Constant_3444" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="__module.members.3.blocks.0/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="671,input.171">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="self.members.3.blocks.0.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="1829090" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="self.members.3.blocks.0.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="__module.members.3.blocks.0.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="__module.members.3.blocks.0.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1431" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1432" name="__module.members.3.blocks.0.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1433" name="__module.members.3.blocks.0.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="__module.members.3.blocks.0.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="Constant_3483" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="Constant_3493" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="__module.members.3.blocks.0.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="__module.members.3.blocks.0.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="__module.members.3.blocks.0.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="__module.members.3.blocks.0.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="self.members.3.blocks.0.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1830370" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="self.members.3.blocks.0.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="__module.members.3.blocks.0.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="__module.members.3.blocks.0.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="__module.members.3.blocks.0.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="__module.members.3.blocks.0.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="__module.members.3.blocks.0.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="__module.members.3.blocks.0.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="__module.members.3.blocks.0.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="__module.members.3.blocks.0.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="__module.members.3.blocks.0.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="678">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="Constant_3566" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="__module.members.3.blocks.0/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="680,input.173">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="self.members.3.blocks.0.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="1830626" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="self.members.3.blocks.0.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="__module.members.3.blocks.0.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="self.members.3.blocks.0.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="1896162" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="self.members.3.blocks.0.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="__module.members.3.blocks.0.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="683,input.175">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="__module.members.3.blocks.0/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="684,input.177">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="self.members.3.blocks.0.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="1896674" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="self.members.3.blocks.0.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="__module.members.3.blocks.0.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="self.members.3.blocks.0.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1962210" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.0.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="self.members.3.blocks.0.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="__module.members.3.blocks.0.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="687,change.27">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="__module.members.3.blocks.0/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="__module.members.3.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="688,input.179">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="__module.members.3.blocks.1/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1474" name="Constant_6048" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="__module.members.3.blocks.1.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="695">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="__module.members.3.blocks.1.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="Constant_6953" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="Squeeze_6954" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1479" name="__module.members.3.blocks.1.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1480" name="__module.members.3.blocks.1.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1481" name="__module.members.3.blocks.1.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="__module.members.3.blocks.1.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="__module.members.3.blocks.1.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="self.members.3.blocks.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1962466" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="self.members.3.blocks.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="__module.members.3.blocks.1.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="__module.members.3.blocks.1.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="self.members.3.blocks.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1962722" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="self.members.3.blocks.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="__module.members.3.blocks.1.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="__module.members.3.blocks.1.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="696">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="__module.members.3.blocks.1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="697">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="Constant_3631" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="__module.members.3.blocks.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="699,input.181">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="self.members.3.blocks.1.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="1962978" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="self.members.3.blocks.1.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="__module.members.3.blocks.1.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="__module.members.3.blocks.1.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1500" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1501" name="__module.members.3.blocks.1.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1502" name="__module.members.3.blocks.1.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="__module.members.3.blocks.1.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="Constant_3670" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="Constant_3680" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="__module.members.3.blocks.1.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="__module.members.3.blocks.1.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="__module.members.3.blocks.1.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="__module.members.3.blocks.1.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="self.members.3.blocks.1.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="1964258" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="self.members.3.blocks.1.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="__module.members.3.blocks.1.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="__module.members.3.blocks.1.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="__module.members.3.blocks.1.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="__module.members.3.blocks.1.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="__module.members.3.blocks.1.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="__module.members.3.blocks.1.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="__module.members.3.blocks.1.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="__module.members.3.blocks.1.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1524" name="__module.members.3.blocks.1.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="706">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="Constant_3753" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1526" name="__module.members.3.blocks.1/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="708,input.183">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="self.members.3.blocks.1.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="1964514" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="self.members.3.blocks.1.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="__module.members.3.blocks.1.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="self.members.3.blocks.1.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="2030050" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="self.members.3.blocks.1.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="__module.members.3.blocks.1.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="711,input.185">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="__module.members.3.blocks.1/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="712,input.187">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="self.members.3.blocks.1.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="2030562" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="self.members.3.blocks.1.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="__module.members.3.blocks.1.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="self.members.3.blocks.1.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2096098" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.1.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="self.members.3.blocks.1.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="__module.members.3.blocks.1.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="715,change.29">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="__module.members.3.blocks.1/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="__module.members.3.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="716,input.189">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="__module.members.3.blocks.2/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1543" name="Constant_6053" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="__module.members.3.blocks.2.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="723">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="__module.members.3.blocks.2.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="Constant_6951" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="Squeeze_6952" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1548" name="__module.members.3.blocks.2.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1549" name="__module.members.3.blocks.2.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1550" name="__module.members.3.blocks.2.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="__module.members.3.blocks.2.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="__module.members.3.blocks.2.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="self.members.3.blocks.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2096354" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="self.members.3.blocks.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="__module.members.3.blocks.2.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="__module.members.3.blocks.2.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="self.members.3.blocks.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2096610" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="self.members.3.blocks.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="__module.members.3.blocks.2.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="__module.members.3.blocks.2.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="724">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="__module.members.3.blocks.2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="725">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="Constant_3818" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="59888" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="__module.members.3.blocks.2/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="727,input.191">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="self.members.3.blocks.2.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="2096866" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="self.members.3.blocks.2.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="__module.members.3.blocks.2.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="155640" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="__module.members.3.blocks.2.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1569" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1570" name="__module.members.3.blocks.2.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1571" name="__module.members.3.blocks.2.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="__module.members.3.blocks.2.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="Constant_3857" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="59564" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60728" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="Constant_3867" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="__module.members.3.blocks.2.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="__module.members.3.blocks.2.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="__module.members.3.blocks.2.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="__module.members.3.blocks.2.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="self.members.3.blocks.2.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2098146" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="self.members.3.blocks.2.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60732" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="__module.members.3.blocks.2.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="__module.members.3.blocks.2.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="__module.members.3.blocks.2.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="__module.members.3.blocks.2.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="60724" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="__module.members.3.blocks.2.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="__module.members.3.blocks.2.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="__module.members.3.blocks.2.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="__module.members.3.blocks.2.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="__module.members.3.blocks.2.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="734">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="Constant_3940" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="60896" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="__module.members.3.blocks.2/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="736,input.193">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="self.members.3.blocks.2.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="2098402" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="self.members.3.blocks.2.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="__module.members.3.blocks.2.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="self.members.3.blocks.2.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="2163938" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="self.members.3.blocks.2.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="__module.members.3.blocks.2.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="739,input.195">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="__module.members.3.blocks.2/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="740,input.197">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="self.members.3.blocks.2.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="2164450" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="self.members.3.blocks.2.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="__module.members.3.blocks.2.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="self.members.3.blocks.2.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2229986" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.blocks.2.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="self.members.3.blocks.2.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="__module.members.3.blocks.2.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="743,change">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="__module.members.3.blocks.2/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="__module.members.3.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="744,input.199">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="Constant_6058" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="153840" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="__module.members.3.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="747">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="__module.members.3.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="Constant_6949" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="59552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="Squeeze_6950" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1616" name="__module.members.3.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59560" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1617" name="__module.members.3.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="59564" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1618" name="__module.members.3.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="__module.members.3.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="__module.members.3.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="self.members.3.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2230242" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="self.members.3.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="__module.members.3.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="__module.members.3.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="self.members.3.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="2230498" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="self.members.3.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="__module.members.3.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="__module.members.3.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="748,input">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="self.members.3.out.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 128" offset="2230754" size="16384" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.out.weight">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="self.members.3.out.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="__module.members.3.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="self.members.3.out.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64" offset="2247138" size="128" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.out.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="self.members.3.out.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="__module.members.3.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="751">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="self.members.3.gate.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128" offset="2247266" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.gate.weight">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="self.members.3.gate.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="__module.members.3.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="self.members.3.gate.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1" offset="2247522" size="2" />
			<output>
				<port id="0" precision="FP16" names="self.members.3.gate.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="self.members.3.gate.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="__module.members.3.gate/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="754">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="__module.members.3/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="755">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="__module.members.3/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="756">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="__module.members.3/aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="757">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="584" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="112616" size="8" />
			<output>
				<port id="0" precision="I64" names="584" />
			</output>
		</layer>
		<layer id="1645" name="__module.members.3/aten::squeeze/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="758">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="Result_4018" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="8" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1249" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="842" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="435" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="190" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1004" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1278" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1328" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1396" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1411" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="582" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="7" to-port="1" />
		<edge from-layer="7" from-port="2" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="11" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="10" from-port="1" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="17" from-port="2" to-layer="1241" to-port="0" />
		<edge from-layer="17" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="17" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="0" />
		<edge from-layer="19" from-port="1" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="252" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="123" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="38" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="152" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="29" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="27" to-port="0" />
		<edge from-layer="27" from-port="1" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="34" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="105" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="41" from-port="1" to-layer="43" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="2" />
		<edge from-layer="45" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="46" from-port="3" to-layer="47" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="50" from-port="1" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="0" />
		<edge from-layer="54" from-port="1" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="63" from-port="1" to-layer="74" to-port="0" />
		<edge from-layer="63" from-port="1" to-layer="66" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="66" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="2" />
		<edge from-layer="66" from-port="3" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="2" to-layer="75" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="75" to-port="2" />
		<edge from-layer="70" from-port="0" to-layer="74" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="74" to-port="2" />
		<edge from-layer="72" from-port="0" to-layer="74" to-port="3" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="4" />
		<edge from-layer="74" from-port="5" to-layer="75" to-port="3" />
		<edge from-layer="75" from-port="4" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="77" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="0" />
		<edge from-layer="79" from-port="1" to-layer="81" to-port="0" />
		<edge from-layer="79" from-port="1" to-layer="88" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="87" to-port="1" />
		<edge from-layer="82" from-port="1" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="2" />
		<edge from-layer="87" from-port="3" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="107" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="112" to-port="2" />
		<edge from-layer="110" from-port="0" to-layer="112" to-port="3" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="4" />
		<edge from-layer="112" from-port="5" to-layer="117" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="117" to-port="2" />
		<edge from-layer="115" from-port="0" to-layer="117" to-port="3" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="4" />
		<edge from-layer="117" from-port="5" to-layer="122" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="119" from-port="0" to-layer="122" to-port="2" />
		<edge from-layer="120" from-port="0" to-layer="122" to-port="3" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="4" />
		<edge from-layer="122" from-port="5" to-layer="140" to-port="0" />
		<edge from-layer="122" from-port="5" to-layer="143" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="139" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="128" to-port="2" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="3" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="4" />
		<edge from-layer="128" from-port="5" to-layer="133" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="3" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="4" />
		<edge from-layer="133" from-port="5" to-layer="138" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="135" from-port="0" to-layer="138" to-port="2" />
		<edge from-layer="136" from-port="0" to-layer="138" to-port="3" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="4" />
		<edge from-layer="138" from-port="5" to-layer="142" to-port="1" />
		<edge from-layer="138" from-port="5" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="142" to-port="0" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="147" from-port="1" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="151" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="154" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="2" />
		<edge from-layer="160" from-port="3" to-layer="161" to-port="0" />
		<edge from-layer="161" from-port="2" to-layer="162" to-port="1" />
		<edge from-layer="162" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="169" to-port="0" />
		<edge from-layer="169" from-port="1" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="202" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="175" to-port="2" />
		<edge from-layer="173" from-port="0" to-layer="175" to-port="3" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="4" />
		<edge from-layer="175" from-port="5" to-layer="180" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="180" to-port="2" />
		<edge from-layer="178" from-port="0" to-layer="180" to-port="3" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="4" />
		<edge from-layer="180" from-port="5" to-layer="185" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="185" to-port="2" />
		<edge from-layer="183" from-port="0" to-layer="185" to-port="3" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="4" />
		<edge from-layer="185" from-port="5" to-layer="201" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="190" to-port="2" />
		<edge from-layer="188" from-port="0" to-layer="190" to-port="3" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="4" />
		<edge from-layer="190" from-port="5" to-layer="195" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="195" to-port="2" />
		<edge from-layer="193" from-port="0" to-layer="195" to-port="3" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="4" />
		<edge from-layer="195" from-port="5" to-layer="200" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="197" from-port="0" to-layer="200" to-port="2" />
		<edge from-layer="198" from-port="0" to-layer="200" to-port="3" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="4" />
		<edge from-layer="200" from-port="5" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="271" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="421" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="340" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="221" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="208" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="208" from-port="1" to-layer="219" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="2" />
		<edge from-layer="210" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="211" from-port="3" to-layer="212" to-port="0" />
		<edge from-layer="212" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="213" from-port="2" to-layer="220" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="220" to-port="2" />
		<edge from-layer="215" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="216" from-port="0" to-layer="219" to-port="2" />
		<edge from-layer="217" from-port="0" to-layer="219" to-port="3" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="4" />
		<edge from-layer="219" from-port="5" to-layer="220" to-port="3" />
		<edge from-layer="220" from-port="4" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="222" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="233" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="232" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="232" to-port="1" />
		<edge from-layer="227" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="2" />
		<edge from-layer="232" from-port="3" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="0" />
		<edge from-layer="238" from-port="1" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="246" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="0" />
		<edge from-layer="245" from-port="1" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="251" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="319" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="1" to-layer="257" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="2" />
		<edge from-layer="259" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="260" from-port="3" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="265" to-port="0" />
		<edge from-layer="265" from-port="1" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="277" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="276" from-port="0" to-layer="289" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="280" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="288" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="2" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="280" from-port="3" to-layer="281" to-port="0" />
		<edge from-layer="281" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="2" to-layer="289" to-port="1" />
		<edge from-layer="283" from-port="0" to-layer="289" to-port="2" />
		<edge from-layer="284" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="288" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="288" to-port="3" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="4" />
		<edge from-layer="288" from-port="5" to-layer="289" to-port="3" />
		<edge from-layer="289" from-port="4" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="291" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="302" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="300" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="295" from-port="1" to-layer="301" to-port="1" />
		<edge from-layer="296" from-port="1" to-layer="297" to-port="0" />
		<edge from-layer="297" from-port="1" to-layer="299" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="2" />
		<edge from-layer="301" from-port="3" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="0" />
		<edge from-layer="307" from-port="1" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="315" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="314" from-port="1" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="320" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="321" from-port="1" to-layer="388" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="1" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="2" />
		<edge from-layer="328" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="329" from-port="3" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="1" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="337" from-port="1" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="1" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="359" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="358" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="346" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="357" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="348" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="349" from-port="3" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="351" from-port="2" to-layer="358" to-port="1" />
		<edge from-layer="352" from-port="0" to-layer="358" to-port="2" />
		<edge from-layer="353" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="355" from-port="0" to-layer="357" to-port="3" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="4" />
		<edge from-layer="357" from-port="5" to-layer="358" to-port="3" />
		<edge from-layer="358" from-port="4" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="360" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="0" />
		<edge from-layer="362" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="362" from-port="1" to-layer="364" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="370" to-port="1" />
		<edge from-layer="365" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="366" from-port="1" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="2" />
		<edge from-layer="370" from-port="3" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="1" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="381" from-port="1" to-layer="384" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="1" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="0" />
		<edge from-layer="386" from-port="1" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="392" from-port="1" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="2" />
		<edge from-layer="397" from-port="3" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="401" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="402" from-port="1" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="407" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="409" from-port="1" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="421" to-port="0" />
		<edge from-layer="421" from-port="2" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="1646" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="728" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="548" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="445" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="432" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="434" from-port="1" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="438" from-port="1" to-layer="441" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="1" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="444" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="1" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="2" />
		<edge from-layer="452" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="453" from-port="3" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="1" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="461" from-port="1" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="483" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="470" from-port="1" to-layer="473" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="481" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="473" to-port="1" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="2" />
		<edge from-layer="473" from-port="3" to-layer="474" to-port="0" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="2" to-layer="482" to-port="1" />
		<edge from-layer="476" from-port="0" to-layer="482" to-port="2" />
		<edge from-layer="477" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="478" from-port="0" to-layer="481" to-port="2" />
		<edge from-layer="479" from-port="0" to-layer="481" to-port="3" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="4" />
		<edge from-layer="481" from-port="5" to-layer="482" to-port="3" />
		<edge from-layer="482" from-port="4" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="495" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="488" from-port="1" to-layer="494" to-port="1" />
		<edge from-layer="489" from-port="1" to-layer="490" to-port="0" />
		<edge from-layer="490" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="2" />
		<edge from-layer="494" from-port="3" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="496" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="1" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="505" from-port="1" to-layer="508" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="514" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="4" />
		<edge from-layer="519" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="521" from-port="0" to-layer="524" to-port="2" />
		<edge from-layer="522" from-port="0" to-layer="524" to-port="3" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="4" />
		<edge from-layer="524" from-port="5" to-layer="529" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="526" from-port="0" to-layer="529" to-port="2" />
		<edge from-layer="527" from-port="0" to-layer="529" to-port="3" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="4" />
		<edge from-layer="529" from-port="5" to-layer="550" to-port="0" />
		<edge from-layer="529" from-port="5" to-layer="547" to-port="0" />
		<edge from-layer="530" from-port="1" to-layer="546" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="532" from-port="0" to-layer="535" to-port="2" />
		<edge from-layer="533" from-port="0" to-layer="535" to-port="3" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="4" />
		<edge from-layer="535" from-port="5" to-layer="540" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="537" from-port="0" to-layer="540" to-port="2" />
		<edge from-layer="538" from-port="0" to-layer="540" to-port="3" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="4" />
		<edge from-layer="540" from-port="5" to-layer="545" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="542" from-port="0" to-layer="545" to-port="2" />
		<edge from-layer="543" from-port="0" to-layer="545" to-port="3" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="4" />
		<edge from-layer="545" from-port="5" to-layer="546" to-port="1" />
		<edge from-layer="545" from-port="5" to-layer="549" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="551" from-port="1" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="1" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="559" from-port="1" to-layer="657" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="562" to-port="0" />
		<edge from-layer="562" from-port="1" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="2" />
		<edge from-layer="566" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="567" from-port="3" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="571" from-port="1" to-layer="572" to-port="0" />
		<edge from-layer="572" from-port="1" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="1" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="579" from-port="0" to-layer="582" to-port="2" />
		<edge from-layer="580" from-port="0" to-layer="582" to-port="3" />
		<edge from-layer="581" from-port="0" to-layer="582" to-port="4" />
		<edge from-layer="582" from-port="5" to-layer="587" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="587" to-port="2" />
		<edge from-layer="585" from-port="0" to-layer="587" to-port="3" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="4" />
		<edge from-layer="587" from-port="5" to-layer="592" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="589" from-port="0" to-layer="592" to-port="2" />
		<edge from-layer="590" from-port="0" to-layer="592" to-port="3" />
		<edge from-layer="591" from-port="0" to-layer="592" to-port="4" />
		<edge from-layer="592" from-port="5" to-layer="608" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="594" from-port="0" to-layer="597" to-port="2" />
		<edge from-layer="595" from-port="0" to-layer="597" to-port="3" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="4" />
		<edge from-layer="597" from-port="5" to-layer="602" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="600" from-port="0" to-layer="602" to-port="3" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="4" />
		<edge from-layer="602" from-port="5" to-layer="607" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="604" from-port="0" to-layer="607" to-port="2" />
		<edge from-layer="605" from-port="0" to-layer="607" to-port="3" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="4" />
		<edge from-layer="607" from-port="5" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="828" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="747" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="1" to-layer="628" to-port="0" />
		<edge from-layer="613" from-port="1" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="627" to-port="0" />
		<edge from-layer="615" from-port="1" to-layer="618" to-port="0" />
		<edge from-layer="615" from-port="1" to-layer="626" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="2" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="618" from-port="3" to-layer="619" to-port="0" />
		<edge from-layer="619" from-port="2" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="2" to-layer="627" to-port="1" />
		<edge from-layer="621" from-port="0" to-layer="627" to-port="2" />
		<edge from-layer="622" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="623" from-port="0" to-layer="626" to-port="2" />
		<edge from-layer="624" from-port="0" to-layer="626" to-port="3" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="4" />
		<edge from-layer="626" from-port="5" to-layer="627" to-port="3" />
		<edge from-layer="627" from-port="4" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="629" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="1" to-layer="633" to-port="0" />
		<edge from-layer="631" from-port="1" to-layer="640" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="638" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="639" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="639" to-port="1" />
		<edge from-layer="634" from-port="1" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="2" />
		<edge from-layer="639" from-port="3" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="645" from-port="1" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="653" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="1" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="659" from-port="1" to-layer="726" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="1" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="1" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="666" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="2" />
		<edge from-layer="667" from-port="3" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="1" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="682" from-port="1" to-layer="697" to-port="0" />
		<edge from-layer="682" from-port="1" to-layer="684" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="684" from-port="1" to-layer="687" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="695" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="2" />
		<edge from-layer="686" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="687" from-port="3" to-layer="688" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="696" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="696" to-port="2" />
		<edge from-layer="691" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="692" from-port="0" to-layer="695" to-port="2" />
		<edge from-layer="693" from-port="0" to-layer="695" to-port="3" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="4" />
		<edge from-layer="695" from-port="5" to-layer="696" to-port="3" />
		<edge from-layer="696" from-port="4" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="698" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="0" />
		<edge from-layer="700" from-port="1" to-layer="709" to-port="0" />
		<edge from-layer="700" from-port="1" to-layer="702" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="708" to-port="0" />
		<edge from-layer="701" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="702" from-port="1" to-layer="708" to-port="1" />
		<edge from-layer="703" from-port="1" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="2" />
		<edge from-layer="708" from-port="3" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="0" />
		<edge from-layer="714" from-port="1" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="0" />
		<edge from-layer="717" from-port="1" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="722" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="1" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="728" from-port="1" to-layer="795" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="1" to-layer="731" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="733" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="733" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="735" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="2" />
		<edge from-layer="736" from-port="3" to-layer="737" to-port="0" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="740" from-port="1" to-layer="741" to-port="0" />
		<edge from-layer="741" from-port="1" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="1" to-layer="745" to-port="0" />
		<edge from-layer="745" from-port="1" to-layer="746" to-port="1" />
		<edge from-layer="746" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="747" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="753" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="766" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="765" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="753" from-port="1" to-layer="764" to-port="0" />
		<edge from-layer="753" from-port="1" to-layer="756" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="755" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="755" from-port="0" to-layer="756" to-port="2" />
		<edge from-layer="756" from-port="3" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="758" from-port="2" to-layer="765" to-port="1" />
		<edge from-layer="759" from-port="0" to-layer="765" to-port="2" />
		<edge from-layer="760" from-port="0" to-layer="764" to-port="1" />
		<edge from-layer="761" from-port="0" to-layer="764" to-port="2" />
		<edge from-layer="762" from-port="0" to-layer="764" to-port="3" />
		<edge from-layer="763" from-port="0" to-layer="764" to-port="4" />
		<edge from-layer="764" from-port="5" to-layer="765" to-port="3" />
		<edge from-layer="765" from-port="4" to-layer="766" to-port="1" />
		<edge from-layer="766" from-port="2" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="767" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="769" from-port="1" to-layer="771" to-port="0" />
		<edge from-layer="769" from-port="1" to-layer="778" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="777" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="776" to-port="0" />
		<edge from-layer="771" from-port="1" to-layer="777" to-port="1" />
		<edge from-layer="772" from-port="1" to-layer="773" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="775" to-port="0" />
		<edge from-layer="774" from-port="0" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="777" to-port="2" />
		<edge from-layer="777" from-port="3" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="0" />
		<edge from-layer="783" from-port="1" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="785" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="786" from-port="1" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="788" from-port="1" to-layer="791" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="0" />
		<edge from-layer="790" from-port="1" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="793" from-port="1" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="799" to-port="0" />
		<edge from-layer="799" from-port="1" to-layer="801" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="803" from-port="0" to-layer="805" to-port="1" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="2" />
		<edge from-layer="804" from-port="3" to-layer="805" to-port="0" />
		<edge from-layer="805" from-port="2" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="0" />
		<edge from-layer="808" from-port="1" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="812" from-port="1" to-layer="813" to-port="0" />
		<edge from-layer="813" from-port="1" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="814" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="0" />
		<edge from-layer="816" from-port="1" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="819" from-port="1" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="0" />
		<edge from-layer="822" from-port="1" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="825" from-port="1" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="1" to-layer="828" to-port="0" />
		<edge from-layer="828" from-port="2" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="1646" to-port="1" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="1" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="0" />
		<edge from-layer="836" from-port="1" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="1066" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="852" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="937" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="955" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="966" to-port="0" />
		<edge from-layer="839" from-port="1" to-layer="843" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="1" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="1" />
		<edge from-layer="843" from-port="2" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="845" from-port="1" to-layer="848" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="0" />
		<edge from-layer="847" from-port="1" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="1" to-layer="851" to-port="1" />
		<edge from-layer="851" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="851" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="852" from-port="1" to-layer="919" to-port="0" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="0" />
		<edge from-layer="854" from-port="1" to-layer="855" to-port="0" />
		<edge from-layer="855" from-port="1" to-layer="857" to-port="0" />
		<edge from-layer="856" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="860" from-port="3" to-layer="861" to-port="0" />
		<edge from-layer="861" from-port="2" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="0" />
		<edge from-layer="864" from-port="1" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="870" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="869" to-port="0" />
		<edge from-layer="869" from-port="1" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="871" from-port="2" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="873" to-port="1" />
		<edge from-layer="873" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="875" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="890" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="889" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="877" from-port="1" to-layer="888" to-port="0" />
		<edge from-layer="877" from-port="1" to-layer="880" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="879" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="2" />
		<edge from-layer="880" from-port="3" to-layer="881" to-port="0" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="2" to-layer="889" to-port="1" />
		<edge from-layer="883" from-port="0" to-layer="889" to-port="2" />
		<edge from-layer="884" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="888" to-port="2" />
		<edge from-layer="886" from-port="0" to-layer="888" to-port="3" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="4" />
		<edge from-layer="888" from-port="5" to-layer="889" to-port="3" />
		<edge from-layer="889" from-port="4" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="891" to-port="1" />
		<edge from-layer="891" from-port="2" to-layer="903" to-port="0" />
		<edge from-layer="891" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="893" from-port="1" to-layer="902" to-port="0" />
		<edge from-layer="893" from-port="1" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="901" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="900" to-port="0" />
		<edge from-layer="895" from-port="1" to-layer="901" to-port="1" />
		<edge from-layer="896" from-port="1" to-layer="897" to-port="0" />
		<edge from-layer="897" from-port="1" to-layer="899" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="899" to-port="1" />
		<edge from-layer="899" from-port="2" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="2" />
		<edge from-layer="901" from-port="3" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="908" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="907" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="1" to-layer="915" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="0" />
		<edge from-layer="914" from-port="1" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="918" to-port="1" />
		<edge from-layer="918" from-port="2" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="942" to-port="0" />
		<edge from-layer="921" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="923" from-port="0" to-layer="926" to-port="2" />
		<edge from-layer="924" from-port="0" to-layer="926" to-port="3" />
		<edge from-layer="925" from-port="0" to-layer="926" to-port="4" />
		<edge from-layer="926" from-port="5" to-layer="931" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="928" from-port="0" to-layer="931" to-port="2" />
		<edge from-layer="929" from-port="0" to-layer="931" to-port="3" />
		<edge from-layer="930" from-port="0" to-layer="931" to-port="4" />
		<edge from-layer="931" from-port="5" to-layer="936" to-port="0" />
		<edge from-layer="932" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="933" from-port="0" to-layer="936" to-port="2" />
		<edge from-layer="934" from-port="0" to-layer="936" to-port="3" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="4" />
		<edge from-layer="936" from-port="5" to-layer="954" to-port="0" />
		<edge from-layer="936" from-port="5" to-layer="957" to-port="0" />
		<edge from-layer="937" from-port="1" to-layer="953" to-port="0" />
		<edge from-layer="938" from-port="0" to-layer="942" to-port="1" />
		<edge from-layer="939" from-port="0" to-layer="942" to-port="2" />
		<edge from-layer="940" from-port="0" to-layer="942" to-port="3" />
		<edge from-layer="941" from-port="0" to-layer="942" to-port="4" />
		<edge from-layer="942" from-port="5" to-layer="947" to-port="0" />
		<edge from-layer="943" from-port="0" to-layer="947" to-port="1" />
		<edge from-layer="944" from-port="0" to-layer="947" to-port="2" />
		<edge from-layer="945" from-port="0" to-layer="947" to-port="3" />
		<edge from-layer="946" from-port="0" to-layer="947" to-port="4" />
		<edge from-layer="947" from-port="5" to-layer="952" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="949" from-port="0" to-layer="952" to-port="2" />
		<edge from-layer="950" from-port="0" to-layer="952" to-port="3" />
		<edge from-layer="951" from-port="0" to-layer="952" to-port="4" />
		<edge from-layer="952" from-port="5" to-layer="956" to-port="1" />
		<edge from-layer="952" from-port="5" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="955" from-port="1" to-layer="956" to-port="0" />
		<edge from-layer="956" from-port="2" to-layer="957" to-port="1" />
		<edge from-layer="957" from-port="2" to-layer="958" to-port="0" />
		<edge from-layer="958" from-port="1" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="0" />
		<edge from-layer="961" from-port="1" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="965" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="964" to-port="0" />
		<edge from-layer="964" from-port="1" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="965" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="966" from-port="1" to-layer="1064" to-port="0" />
		<edge from-layer="967" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="1" to-layer="969" to-port="0" />
		<edge from-layer="969" from-port="1" to-layer="971" to-port="0" />
		<edge from-layer="970" from-port="0" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="974" to-port="1" />
		<edge from-layer="973" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="973" from-port="0" to-layer="974" to-port="2" />
		<edge from-layer="974" from-port="3" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="2" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="1" to-layer="979" to-port="0" />
		<edge from-layer="979" from-port="1" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="982" to-port="0" />
		<edge from-layer="982" from-port="1" to-layer="983" to-port="0" />
		<edge from-layer="983" from-port="1" to-layer="984" to-port="1" />
		<edge from-layer="984" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="986" from-port="0" to-layer="989" to-port="2" />
		<edge from-layer="987" from-port="0" to-layer="989" to-port="3" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="4" />
		<edge from-layer="989" from-port="5" to-layer="994" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="994" to-port="1" />
		<edge from-layer="991" from-port="0" to-layer="994" to-port="2" />
		<edge from-layer="992" from-port="0" to-layer="994" to-port="3" />
		<edge from-layer="993" from-port="0" to-layer="994" to-port="4" />
		<edge from-layer="994" from-port="5" to-layer="999" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="999" to-port="1" />
		<edge from-layer="996" from-port="0" to-layer="999" to-port="2" />
		<edge from-layer="997" from-port="0" to-layer="999" to-port="3" />
		<edge from-layer="998" from-port="0" to-layer="999" to-port="4" />
		<edge from-layer="999" from-port="5" to-layer="1015" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1004" to-port="1" />
		<edge from-layer="1001" from-port="0" to-layer="1004" to-port="2" />
		<edge from-layer="1002" from-port="0" to-layer="1004" to-port="3" />
		<edge from-layer="1003" from-port="0" to-layer="1004" to-port="4" />
		<edge from-layer="1004" from-port="5" to-layer="1009" to-port="0" />
		<edge from-layer="1005" from-port="0" to-layer="1009" to-port="1" />
		<edge from-layer="1006" from-port="0" to-layer="1009" to-port="2" />
		<edge from-layer="1007" from-port="0" to-layer="1009" to-port="3" />
		<edge from-layer="1008" from-port="0" to-layer="1009" to-port="4" />
		<edge from-layer="1009" from-port="5" to-layer="1014" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1014" to-port="1" />
		<edge from-layer="1011" from-port="0" to-layer="1014" to-port="2" />
		<edge from-layer="1012" from-port="0" to-layer="1014" to-port="3" />
		<edge from-layer="1013" from-port="0" to-layer="1014" to-port="4" />
		<edge from-layer="1014" from-port="5" to-layer="1015" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1235" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1085" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1154" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1016" to-port="1" />
		<edge from-layer="1016" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="1018" from-port="2" to-layer="1036" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1022" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1035" to-port="0" />
		<edge from-layer="1021" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="1021" from-port="0" to-layer="1034" to-port="0" />
		<edge from-layer="1022" from-port="1" to-layer="1033" to-port="0" />
		<edge from-layer="1022" from-port="1" to-layer="1025" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1025" to-port="1" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="2" />
		<edge from-layer="1024" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1025" from-port="3" to-layer="1026" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="2" to-layer="1034" to-port="1" />
		<edge from-layer="1028" from-port="0" to-layer="1034" to-port="2" />
		<edge from-layer="1029" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="1030" from-port="0" to-layer="1033" to-port="2" />
		<edge from-layer="1031" from-port="0" to-layer="1033" to-port="3" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="4" />
		<edge from-layer="1033" from-port="5" to-layer="1034" to-port="3" />
		<edge from-layer="1034" from-port="4" to-layer="1035" to-port="1" />
		<edge from-layer="1035" from-port="2" to-layer="1036" to-port="1" />
		<edge from-layer="1036" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1036" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="0" />
		<edge from-layer="1038" from-port="1" to-layer="1040" to-port="0" />
		<edge from-layer="1038" from-port="1" to-layer="1047" to-port="0" />
		<edge from-layer="1039" from-port="0" to-layer="1045" to-port="0" />
		<edge from-layer="1039" from-port="0" to-layer="1046" to-port="0" />
		<edge from-layer="1040" from-port="1" to-layer="1046" to-port="1" />
		<edge from-layer="1041" from-port="1" to-layer="1042" to-port="0" />
		<edge from-layer="1042" from-port="1" to-layer="1044" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1045" to-port="1" />
		<edge from-layer="1045" from-port="2" to-layer="1046" to-port="2" />
		<edge from-layer="1046" from-port="3" to-layer="1047" to-port="1" />
		<edge from-layer="1047" from-port="2" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="0" />
		<edge from-layer="1052" from-port="1" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="0" />
		<edge from-layer="1055" from-port="1" to-layer="1056" to-port="1" />
		<edge from-layer="1056" from-port="2" to-layer="1057" to-port="0" />
		<edge from-layer="1057" from-port="1" to-layer="1060" to-port="0" />
		<edge from-layer="1058" from-port="0" to-layer="1059" to-port="0" />
		<edge from-layer="1059" from-port="1" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="0" />
		<edge from-layer="1062" from-port="1" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1064" to-port="1" />
		<edge from-layer="1064" from-port="2" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1134" to-port="0" />
		<edge from-layer="1065" from-port="2" to-layer="1076" to-port="0" />
		<edge from-layer="1066" from-port="1" to-layer="1133" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1068" to-port="0" />
		<edge from-layer="1068" from-port="1" to-layer="1069" to-port="0" />
		<edge from-layer="1069" from-port="1" to-layer="1071" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1071" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1072" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="2" />
		<edge from-layer="1073" from-port="0" to-layer="1075" to-port="1" />
		<edge from-layer="1074" from-port="3" to-layer="1075" to-port="0" />
		<edge from-layer="1075" from-port="2" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="1078" from-port="1" to-layer="1079" to-port="0" />
		<edge from-layer="1079" from-port="1" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1084" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="0" />
		<edge from-layer="1082" from-port="1" to-layer="1083" to-port="0" />
		<edge from-layer="1083" from-port="1" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1085" from-port="2" to-layer="1087" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1105" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1089" to-port="0" />
		<edge from-layer="1089" from-port="1" to-layer="1091" to-port="0" />
		<edge from-layer="1089" from-port="1" to-layer="1104" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1103" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1096" to-port="1" />
		<edge from-layer="1091" from-port="1" to-layer="1102" to-port="0" />
		<edge from-layer="1091" from-port="1" to-layer="1094" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1094" to-port="1" />
		<edge from-layer="1093" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1093" from-port="0" to-layer="1094" to-port="2" />
		<edge from-layer="1094" from-port="3" to-layer="1095" to-port="0" />
		<edge from-layer="1095" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1096" from-port="2" to-layer="1103" to-port="1" />
		<edge from-layer="1097" from-port="0" to-layer="1103" to-port="2" />
		<edge from-layer="1098" from-port="0" to-layer="1102" to-port="1" />
		<edge from-layer="1099" from-port="0" to-layer="1102" to-port="2" />
		<edge from-layer="1100" from-port="0" to-layer="1102" to-port="3" />
		<edge from-layer="1101" from-port="0" to-layer="1102" to-port="4" />
		<edge from-layer="1102" from-port="5" to-layer="1103" to-port="3" />
		<edge from-layer="1103" from-port="4" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1105" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1106" from-port="0" to-layer="1107" to-port="0" />
		<edge from-layer="1107" from-port="1" to-layer="1116" to-port="0" />
		<edge from-layer="1107" from-port="1" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1115" to-port="0" />
		<edge from-layer="1108" from-port="0" to-layer="1114" to-port="0" />
		<edge from-layer="1109" from-port="1" to-layer="1115" to-port="1" />
		<edge from-layer="1110" from-port="1" to-layer="1111" to-port="0" />
		<edge from-layer="1111" from-port="1" to-layer="1113" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1113" to-port="1" />
		<edge from-layer="1113" from-port="2" to-layer="1114" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="2" />
		<edge from-layer="1115" from-port="3" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1117" to-port="1" />
		<edge from-layer="1117" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1118" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1122" to-port="0" />
		<edge from-layer="1120" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="1121" from-port="1" to-layer="1122" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1125" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1124" to-port="0" />
		<edge from-layer="1124" from-port="1" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1126" from-port="1" to-layer="1129" to-port="0" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="0" />
		<edge from-layer="1128" from-port="1" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1131" to-port="0" />
		<edge from-layer="1131" from-port="1" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1134" to-port="1" />
		<edge from-layer="1134" from-port="2" to-layer="1145" to-port="0" />
		<edge from-layer="1134" from-port="2" to-layer="1203" to-port="0" />
		<edge from-layer="1135" from-port="1" to-layer="1202" to-port="0" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="0" />
		<edge from-layer="1137" from-port="1" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="1" to-layer="1140" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="1140" from-port="2" to-layer="1143" to-port="0" />
		<edge from-layer="1141" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="1142" from-port="0" to-layer="1144" to-port="1" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="2" />
		<edge from-layer="1143" from-port="3" to-layer="1144" to-port="0" />
		<edge from-layer="1144" from-port="2" to-layer="1145" to-port="1" />
		<edge from-layer="1145" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1146" from-port="0" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="1" to-layer="1148" to-port="0" />
		<edge from-layer="1148" from-port="1" to-layer="1149" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1150" from-port="0" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="1" to-layer="1152" to-port="0" />
		<edge from-layer="1152" from-port="1" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1154" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1156" to-port="1" />
		<edge from-layer="1156" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1157" from-port="0" to-layer="1158" to-port="0" />
		<edge from-layer="1158" from-port="1" to-layer="1160" to-port="0" />
		<edge from-layer="1158" from-port="1" to-layer="1173" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1159" from-port="0" to-layer="1172" to-port="0" />
		<edge from-layer="1160" from-port="1" to-layer="1171" to-port="0" />
		<edge from-layer="1160" from-port="1" to-layer="1163" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1163" to-port="1" />
		<edge from-layer="1162" from-port="0" to-layer="1163" to-port="2" />
		<edge from-layer="1162" from-port="0" to-layer="1164" to-port="1" />
		<edge from-layer="1163" from-port="3" to-layer="1164" to-port="0" />
		<edge from-layer="1164" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1165" from-port="2" to-layer="1172" to-port="1" />
		<edge from-layer="1166" from-port="0" to-layer="1172" to-port="2" />
		<edge from-layer="1167" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="1168" from-port="0" to-layer="1171" to-port="2" />
		<edge from-layer="1169" from-port="0" to-layer="1171" to-port="3" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="4" />
		<edge from-layer="1171" from-port="5" to-layer="1172" to-port="3" />
		<edge from-layer="1172" from-port="4" to-layer="1173" to-port="1" />
		<edge from-layer="1173" from-port="2" to-layer="1174" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1174" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1175" from-port="0" to-layer="1176" to-port="0" />
		<edge from-layer="1176" from-port="1" to-layer="1178" to-port="0" />
		<edge from-layer="1176" from-port="1" to-layer="1185" to-port="0" />
		<edge from-layer="1177" from-port="0" to-layer="1184" to-port="0" />
		<edge from-layer="1177" from-port="0" to-layer="1183" to-port="0" />
		<edge from-layer="1178" from-port="1" to-layer="1184" to-port="1" />
		<edge from-layer="1179" from-port="1" to-layer="1180" to-port="0" />
		<edge from-layer="1180" from-port="1" to-layer="1182" to-port="0" />
		<edge from-layer="1181" from-port="0" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="2" />
		<edge from-layer="1184" from-port="3" to-layer="1185" to-port="1" />
		<edge from-layer="1185" from-port="2" to-layer="1186" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1188" to-port="0" />
		<edge from-layer="1187" from-port="0" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1189" from-port="0" to-layer="1190" to-port="0" />
		<edge from-layer="1190" from-port="1" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1194" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1193" to-port="0" />
		<edge from-layer="1193" from-port="1" to-layer="1194" to-port="1" />
		<edge from-layer="1194" from-port="2" to-layer="1195" to-port="0" />
		<edge from-layer="1195" from-port="1" to-layer="1198" to-port="0" />
		<edge from-layer="1196" from-port="0" to-layer="1197" to-port="0" />
		<edge from-layer="1197" from-port="1" to-layer="1198" to-port="1" />
		<edge from-layer="1198" from-port="2" to-layer="1201" to-port="0" />
		<edge from-layer="1199" from-port="0" to-layer="1200" to-port="0" />
		<edge from-layer="1200" from-port="1" to-layer="1201" to-port="1" />
		<edge from-layer="1201" from-port="2" to-layer="1202" to-port="1" />
		<edge from-layer="1202" from-port="2" to-layer="1203" to-port="1" />
		<edge from-layer="1203" from-port="2" to-layer="1213" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1205" to-port="0" />
		<edge from-layer="1205" from-port="1" to-layer="1206" to-port="0" />
		<edge from-layer="1206" from-port="1" to-layer="1208" to-port="0" />
		<edge from-layer="1207" from-port="0" to-layer="1208" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1211" to-port="0" />
		<edge from-layer="1209" from-port="0" to-layer="1211" to-port="1" />
		<edge from-layer="1210" from-port="0" to-layer="1212" to-port="1" />
		<edge from-layer="1210" from-port="0" to-layer="1211" to-port="2" />
		<edge from-layer="1211" from-port="3" to-layer="1212" to-port="0" />
		<edge from-layer="1212" from-port="2" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1214" from-port="0" to-layer="1215" to-port="0" />
		<edge from-layer="1215" from-port="1" to-layer="1216" to-port="0" />
		<edge from-layer="1216" from-port="1" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1219" to-port="0" />
		<edge from-layer="1219" from-port="1" to-layer="1220" to-port="0" />
		<edge from-layer="1220" from-port="1" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1230" to-port="0" />
		<edge from-layer="1221" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1222" from-port="0" to-layer="1223" to-port="0" />
		<edge from-layer="1223" from-port="1" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1227" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1226" to-port="0" />
		<edge from-layer="1226" from-port="1" to-layer="1227" to-port="1" />
		<edge from-layer="1227" from-port="2" to-layer="1236" to-port="0" />
		<edge from-layer="1228" from-port="0" to-layer="1229" to-port="0" />
		<edge from-layer="1229" from-port="1" to-layer="1230" to-port="1" />
		<edge from-layer="1230" from-port="2" to-layer="1233" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1232" to-port="0" />
		<edge from-layer="1232" from-port="1" to-layer="1233" to-port="1" />
		<edge from-layer="1233" from-port="2" to-layer="1234" to-port="0" />
		<edge from-layer="1234" from-port="1" to-layer="1235" to-port="0" />
		<edge from-layer="1235" from-port="2" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1238" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1238" to-port="1" />
		<edge from-layer="1238" from-port="2" to-layer="1646" to-port="2" />
		<edge from-layer="1239" from-port="0" to-layer="1240" to-port="0" />
		<edge from-layer="1240" from-port="1" to-layer="1241" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1244" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1243" to-port="0" />
		<edge from-layer="1243" from-port="1" to-layer="1244" to-port="1" />
		<edge from-layer="1244" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1259" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1373" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1344" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1362" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1542" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1473" to-port="0" />
		<edge from-layer="1245" from-port="0" to-layer="1246" to-port="0" />
		<edge from-layer="1246" from-port="1" to-layer="1250" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="0" />
		<edge from-layer="1248" from-port="1" to-layer="1249" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1252" from-port="1" to-layer="1255" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1254" to-port="0" />
		<edge from-layer="1254" from-port="1" to-layer="1255" to-port="1" />
		<edge from-layer="1255" from-port="2" to-layer="1258" to-port="0" />
		<edge from-layer="1256" from-port="0" to-layer="1257" to-port="0" />
		<edge from-layer="1257" from-port="1" to-layer="1258" to-port="1" />
		<edge from-layer="1258" from-port="2" to-layer="1327" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1269" to-port="0" />
		<edge from-layer="1259" from-port="1" to-layer="1326" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1261" to-port="0" />
		<edge from-layer="1261" from-port="1" to-layer="1262" to-port="0" />
		<edge from-layer="1262" from-port="1" to-layer="1264" to-port="0" />
		<edge from-layer="1263" from-port="0" to-layer="1264" to-port="1" />
		<edge from-layer="1264" from-port="2" to-layer="1267" to-port="0" />
		<edge from-layer="1265" from-port="0" to-layer="1267" to-port="1" />
		<edge from-layer="1266" from-port="0" to-layer="1268" to-port="1" />
		<edge from-layer="1266" from-port="0" to-layer="1267" to-port="2" />
		<edge from-layer="1267" from-port="3" to-layer="1268" to-port="0" />
		<edge from-layer="1268" from-port="2" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1270" from-port="0" to-layer="1271" to-port="0" />
		<edge from-layer="1271" from-port="1" to-layer="1272" to-port="0" />
		<edge from-layer="1272" from-port="1" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="0" />
		<edge from-layer="1275" from-port="1" to-layer="1276" to-port="0" />
		<edge from-layer="1276" from-port="1" to-layer="1277" to-port="1" />
		<edge from-layer="1277" from-port="2" to-layer="1278" to-port="0" />
		<edge from-layer="1278" from-port="2" to-layer="1280" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1280" to-port="1" />
		<edge from-layer="1280" from-port="2" to-layer="1298" to-port="0" />
		<edge from-layer="1281" from-port="0" to-layer="1282" to-port="0" />
		<edge from-layer="1282" from-port="1" to-layer="1297" to-port="0" />
		<edge from-layer="1282" from-port="1" to-layer="1284" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1289" to-port="1" />
		<edge from-layer="1283" from-port="0" to-layer="1296" to-port="0" />
		<edge from-layer="1284" from-port="1" to-layer="1295" to-port="0" />
		<edge from-layer="1284" from-port="1" to-layer="1287" to-port="0" />
		<edge from-layer="1285" from-port="0" to-layer="1287" to-port="1" />
		<edge from-layer="1286" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="1286" from-port="0" to-layer="1287" to-port="2" />
		<edge from-layer="1287" from-port="3" to-layer="1288" to-port="0" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="0" />
		<edge from-layer="1289" from-port="2" to-layer="1296" to-port="1" />
		<edge from-layer="1290" from-port="0" to-layer="1296" to-port="2" />
		<edge from-layer="1291" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1292" from-port="0" to-layer="1295" to-port="2" />
		<edge from-layer="1293" from-port="0" to-layer="1295" to-port="3" />
		<edge from-layer="1294" from-port="0" to-layer="1295" to-port="4" />
		<edge from-layer="1295" from-port="5" to-layer="1296" to-port="3" />
		<edge from-layer="1296" from-port="4" to-layer="1297" to-port="1" />
		<edge from-layer="1297" from-port="2" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1310" to-port="0" />
		<edge from-layer="1298" from-port="2" to-layer="1303" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="0" />
		<edge from-layer="1300" from-port="1" to-layer="1309" to-port="0" />
		<edge from-layer="1300" from-port="1" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1307" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1308" to-port="0" />
		<edge from-layer="1302" from-port="1" to-layer="1308" to-port="1" />
		<edge from-layer="1303" from-port="1" to-layer="1304" to-port="0" />
		<edge from-layer="1304" from-port="1" to-layer="1306" to-port="0" />
		<edge from-layer="1305" from-port="0" to-layer="1306" to-port="1" />
		<edge from-layer="1306" from-port="2" to-layer="1307" to-port="1" />
		<edge from-layer="1307" from-port="2" to-layer="1308" to-port="2" />
		<edge from-layer="1308" from-port="3" to-layer="1309" to-port="1" />
		<edge from-layer="1309" from-port="2" to-layer="1310" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1311" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1312" from-port="2" to-layer="1315" to-port="0" />
		<edge from-layer="1313" from-port="0" to-layer="1314" to-port="0" />
		<edge from-layer="1314" from-port="1" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1318" to-port="0" />
		<edge from-layer="1316" from-port="0" to-layer="1317" to-port="0" />
		<edge from-layer="1317" from-port="1" to-layer="1318" to-port="1" />
		<edge from-layer="1318" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1319" from-port="1" to-layer="1322" to-port="0" />
		<edge from-layer="1320" from-port="0" to-layer="1321" to-port="0" />
		<edge from-layer="1321" from-port="1" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1325" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="0" />
		<edge from-layer="1324" from-port="1" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1326" to-port="1" />
		<edge from-layer="1326" from-port="2" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1328" from-port="2" to-layer="1349" to-port="0" />
		<edge from-layer="1328" from-port="2" to-layer="1333" to-port="0" />
		<edge from-layer="1329" from-port="0" to-layer="1333" to-port="1" />
		<edge from-layer="1330" from-port="0" to-layer="1333" to-port="2" />
		<edge from-layer="1331" from-port="0" to-layer="1333" to-port="3" />
		<edge from-layer="1332" from-port="0" to-layer="1333" to-port="4" />
		<edge from-layer="1333" from-port="5" to-layer="1338" to-port="0" />
		<edge from-layer="1334" from-port="0" to-layer="1338" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1338" to-port="2" />
		<edge from-layer="1336" from-port="0" to-layer="1338" to-port="3" />
		<edge from-layer="1337" from-port="0" to-layer="1338" to-port="4" />
		<edge from-layer="1338" from-port="5" to-layer="1343" to-port="0" />
		<edge from-layer="1339" from-port="0" to-layer="1343" to-port="1" />
		<edge from-layer="1340" from-port="0" to-layer="1343" to-port="2" />
		<edge from-layer="1341" from-port="0" to-layer="1343" to-port="3" />
		<edge from-layer="1342" from-port="0" to-layer="1343" to-port="4" />
		<edge from-layer="1343" from-port="5" to-layer="1361" to-port="0" />
		<edge from-layer="1343" from-port="5" to-layer="1364" to-port="0" />
		<edge from-layer="1344" from-port="1" to-layer="1360" to-port="0" />
		<edge from-layer="1345" from-port="0" to-layer="1349" to-port="1" />
		<edge from-layer="1346" from-port="0" to-layer="1349" to-port="2" />
		<edge from-layer="1347" from-port="0" to-layer="1349" to-port="3" />
		<edge from-layer="1348" from-port="0" to-layer="1349" to-port="4" />
		<edge from-layer="1349" from-port="5" to-layer="1354" to-port="0" />
		<edge from-layer="1350" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1351" from-port="0" to-layer="1354" to-port="2" />
		<edge from-layer="1352" from-port="0" to-layer="1354" to-port="3" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="4" />
		<edge from-layer="1354" from-port="5" to-layer="1359" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1359" to-port="1" />
		<edge from-layer="1356" from-port="0" to-layer="1359" to-port="2" />
		<edge from-layer="1357" from-port="0" to-layer="1359" to-port="3" />
		<edge from-layer="1358" from-port="0" to-layer="1359" to-port="4" />
		<edge from-layer="1359" from-port="5" to-layer="1363" to-port="1" />
		<edge from-layer="1359" from-port="5" to-layer="1360" to-port="1" />
		<edge from-layer="1360" from-port="2" to-layer="1361" to-port="1" />
		<edge from-layer="1361" from-port="2" to-layer="1366" to-port="0" />
		<edge from-layer="1362" from-port="1" to-layer="1363" to-port="0" />
		<edge from-layer="1363" from-port="2" to-layer="1364" to-port="1" />
		<edge from-layer="1364" from-port="2" to-layer="1365" to-port="0" />
		<edge from-layer="1365" from-port="1" to-layer="1366" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1369" to-port="0" />
		<edge from-layer="1367" from-port="0" to-layer="1368" to-port="0" />
		<edge from-layer="1368" from-port="1" to-layer="1369" to-port="1" />
		<edge from-layer="1369" from-port="2" to-layer="1372" to-port="0" />
		<edge from-layer="1370" from-port="0" to-layer="1371" to-port="0" />
		<edge from-layer="1371" from-port="1" to-layer="1372" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1383" to-port="0" />
		<edge from-layer="1372" from-port="2" to-layer="1472" to-port="0" />
		<edge from-layer="1373" from-port="1" to-layer="1471" to-port="0" />
		<edge from-layer="1374" from-port="0" to-layer="1375" to-port="0" />
		<edge from-layer="1375" from-port="1" to-layer="1376" to-port="0" />
		<edge from-layer="1376" from-port="1" to-layer="1378" to-port="0" />
		<edge from-layer="1377" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1381" to-port="0" />
		<edge from-layer="1379" from-port="0" to-layer="1381" to-port="1" />
		<edge from-layer="1380" from-port="0" to-layer="1382" to-port="1" />
		<edge from-layer="1380" from-port="0" to-layer="1381" to-port="2" />
		<edge from-layer="1381" from-port="3" to-layer="1382" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1383" to-port="1" />
		<edge from-layer="1383" from-port="2" to-layer="1387" to-port="0" />
		<edge from-layer="1384" from-port="0" to-layer="1385" to-port="0" />
		<edge from-layer="1385" from-port="1" to-layer="1386" to-port="0" />
		<edge from-layer="1386" from-port="1" to-layer="1387" to-port="1" />
		<edge from-layer="1387" from-port="2" to-layer="1391" to-port="0" />
		<edge from-layer="1388" from-port="0" to-layer="1389" to-port="0" />
		<edge from-layer="1389" from-port="1" to-layer="1390" to-port="0" />
		<edge from-layer="1390" from-port="1" to-layer="1391" to-port="1" />
		<edge from-layer="1391" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1392" from-port="0" to-layer="1396" to-port="1" />
		<edge from-layer="1393" from-port="0" to-layer="1396" to-port="2" />
		<edge from-layer="1394" from-port="0" to-layer="1396" to-port="3" />
		<edge from-layer="1395" from-port="0" to-layer="1396" to-port="4" />
		<edge from-layer="1396" from-port="5" to-layer="1401" to-port="0" />
		<edge from-layer="1397" from-port="0" to-layer="1401" to-port="1" />
		<edge from-layer="1398" from-port="0" to-layer="1401" to-port="2" />
		<edge from-layer="1399" from-port="0" to-layer="1401" to-port="3" />
		<edge from-layer="1400" from-port="0" to-layer="1401" to-port="4" />
		<edge from-layer="1401" from-port="5" to-layer="1406" to-port="0" />
		<edge from-layer="1402" from-port="0" to-layer="1406" to-port="1" />
		<edge from-layer="1403" from-port="0" to-layer="1406" to-port="2" />
		<edge from-layer="1404" from-port="0" to-layer="1406" to-port="3" />
		<edge from-layer="1405" from-port="0" to-layer="1406" to-port="4" />
		<edge from-layer="1406" from-port="5" to-layer="1422" to-port="0" />
		<edge from-layer="1407" from-port="0" to-layer="1411" to-port="1" />
		<edge from-layer="1408" from-port="0" to-layer="1411" to-port="2" />
		<edge from-layer="1409" from-port="0" to-layer="1411" to-port="3" />
		<edge from-layer="1410" from-port="0" to-layer="1411" to-port="4" />
		<edge from-layer="1411" from-port="5" to-layer="1416" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1416" to-port="1" />
		<edge from-layer="1413" from-port="0" to-layer="1416" to-port="2" />
		<edge from-layer="1414" from-port="0" to-layer="1416" to-port="3" />
		<edge from-layer="1415" from-port="0" to-layer="1416" to-port="4" />
		<edge from-layer="1416" from-port="5" to-layer="1421" to-port="0" />
		<edge from-layer="1417" from-port="0" to-layer="1421" to-port="1" />
		<edge from-layer="1418" from-port="0" to-layer="1421" to-port="2" />
		<edge from-layer="1419" from-port="0" to-layer="1421" to-port="3" />
		<edge from-layer="1420" from-port="0" to-layer="1421" to-port="4" />
		<edge from-layer="1421" from-port="5" to-layer="1422" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1561" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1642" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1492" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1424" from-port="0" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1443" to-port="0" />
		<edge from-layer="1426" from-port="0" to-layer="1427" to-port="0" />
		<edge from-layer="1427" from-port="1" to-layer="1442" to-port="0" />
		<edge from-layer="1427" from-port="1" to-layer="1429" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1441" to-port="0" />
		<edge from-layer="1428" from-port="0" to-layer="1434" to-port="1" />
		<edge from-layer="1429" from-port="1" to-layer="1432" to-port="0" />
		<edge from-layer="1429" from-port="1" to-layer="1440" to-port="0" />
		<edge from-layer="1430" from-port="0" to-layer="1432" to-port="1" />
		<edge from-layer="1431" from-port="0" to-layer="1432" to-port="2" />
		<edge from-layer="1431" from-port="0" to-layer="1433" to-port="1" />
		<edge from-layer="1432" from-port="3" to-layer="1433" to-port="0" />
		<edge from-layer="1433" from-port="2" to-layer="1434" to-port="0" />
		<edge from-layer="1434" from-port="2" to-layer="1441" to-port="1" />
		<edge from-layer="1435" from-port="0" to-layer="1441" to-port="2" />
		<edge from-layer="1436" from-port="0" to-layer="1440" to-port="1" />
		<edge from-layer="1437" from-port="0" to-layer="1440" to-port="2" />
		<edge from-layer="1438" from-port="0" to-layer="1440" to-port="3" />
		<edge from-layer="1439" from-port="0" to-layer="1440" to-port="4" />
		<edge from-layer="1440" from-port="5" to-layer="1441" to-port="3" />
		<edge from-layer="1441" from-port="4" to-layer="1442" to-port="1" />
		<edge from-layer="1442" from-port="2" to-layer="1443" to-port="1" />
		<edge from-layer="1443" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1443" from-port="2" to-layer="1455" to-port="0" />
		<edge from-layer="1444" from-port="0" to-layer="1445" to-port="0" />
		<edge from-layer="1445" from-port="1" to-layer="1447" to-port="0" />
		<edge from-layer="1445" from-port="1" to-layer="1454" to-port="0" />
		<edge from-layer="1446" from-port="0" to-layer="1452" to-port="0" />
		<edge from-layer="1446" from-port="0" to-layer="1453" to-port="0" />
		<edge from-layer="1447" from-port="1" to-layer="1453" to-port="1" />
		<edge from-layer="1448" from-port="1" to-layer="1449" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1451" to-port="0" />
		<edge from-layer="1450" from-port="0" to-layer="1451" to-port="1" />
		<edge from-layer="1451" from-port="2" to-layer="1452" to-port="1" />
		<edge from-layer="1452" from-port="2" to-layer="1453" to-port="2" />
		<edge from-layer="1453" from-port="3" to-layer="1454" to-port="1" />
		<edge from-layer="1454" from-port="2" to-layer="1455" to-port="1" />
		<edge from-layer="1455" from-port="2" to-layer="1457" to-port="0" />
		<edge from-layer="1456" from-port="0" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1460" to-port="0" />
		<edge from-layer="1458" from-port="0" to-layer="1459" to-port="0" />
		<edge from-layer="1459" from-port="1" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1463" to-port="0" />
		<edge from-layer="1461" from-port="0" to-layer="1462" to-port="0" />
		<edge from-layer="1462" from-port="1" to-layer="1463" to-port="1" />
		<edge from-layer="1463" from-port="2" to-layer="1464" to-port="0" />
		<edge from-layer="1464" from-port="1" to-layer="1467" to-port="0" />
		<edge from-layer="1465" from-port="0" to-layer="1466" to-port="0" />
		<edge from-layer="1466" from-port="1" to-layer="1467" to-port="1" />
		<edge from-layer="1467" from-port="2" to-layer="1470" to-port="0" />
		<edge from-layer="1468" from-port="0" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="1" to-layer="1470" to-port="1" />
		<edge from-layer="1470" from-port="2" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1472" to-port="1" />
		<edge from-layer="1472" from-port="2" to-layer="1541" to-port="0" />
		<edge from-layer="1472" from-port="2" to-layer="1483" to-port="0" />
		<edge from-layer="1473" from-port="1" to-layer="1540" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1475" to-port="0" />
		<edge from-layer="1475" from-port="1" to-layer="1476" to-port="0" />
		<edge from-layer="1476" from-port="1" to-layer="1478" to-port="0" />
		<edge from-layer="1477" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1481" to-port="0" />
		<edge from-layer="1479" from-port="0" to-layer="1481" to-port="1" />
		<edge from-layer="1480" from-port="0" to-layer="1481" to-port="2" />
		<edge from-layer="1480" from-port="0" to-layer="1482" to-port="1" />
		<edge from-layer="1481" from-port="3" to-layer="1482" to-port="0" />
		<edge from-layer="1482" from-port="2" to-layer="1483" to-port="1" />
		<edge from-layer="1483" from-port="2" to-layer="1487" to-port="0" />
		<edge from-layer="1484" from-port="0" to-layer="1485" to-port="0" />
		<edge from-layer="1485" from-port="1" to-layer="1486" to-port="0" />
		<edge from-layer="1486" from-port="1" to-layer="1487" to-port="1" />
		<edge from-layer="1487" from-port="2" to-layer="1491" to-port="0" />
		<edge from-layer="1488" from-port="0" to-layer="1489" to-port="0" />
		<edge from-layer="1489" from-port="1" to-layer="1490" to-port="0" />
		<edge from-layer="1490" from-port="1" to-layer="1491" to-port="1" />
		<edge from-layer="1491" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1492" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1493" from-port="0" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1495" from-port="0" to-layer="1496" to-port="0" />
		<edge from-layer="1496" from-port="1" to-layer="1511" to-port="0" />
		<edge from-layer="1496" from-port="1" to-layer="1498" to-port="0" />
		<edge from-layer="1497" from-port="0" to-layer="1510" to-port="0" />
		<edge from-layer="1497" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="1498" from-port="1" to-layer="1509" to-port="0" />
		<edge from-layer="1498" from-port="1" to-layer="1501" to-port="0" />
		<edge from-layer="1499" from-port="0" to-layer="1501" to-port="1" />
		<edge from-layer="1500" from-port="0" to-layer="1501" to-port="2" />
		<edge from-layer="1500" from-port="0" to-layer="1502" to-port="1" />
		<edge from-layer="1501" from-port="3" to-layer="1502" to-port="0" />
		<edge from-layer="1502" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1503" from-port="2" to-layer="1510" to-port="1" />
		<edge from-layer="1504" from-port="0" to-layer="1510" to-port="2" />
		<edge from-layer="1505" from-port="0" to-layer="1509" to-port="1" />
		<edge from-layer="1506" from-port="0" to-layer="1509" to-port="2" />
		<edge from-layer="1507" from-port="0" to-layer="1509" to-port="3" />
		<edge from-layer="1508" from-port="0" to-layer="1509" to-port="4" />
		<edge from-layer="1509" from-port="5" to-layer="1510" to-port="3" />
		<edge from-layer="1510" from-port="4" to-layer="1511" to-port="1" />
		<edge from-layer="1511" from-port="2" to-layer="1512" to-port="1" />
		<edge from-layer="1512" from-port="2" to-layer="1524" to-port="0" />
		<edge from-layer="1512" from-port="2" to-layer="1517" to-port="0" />
		<edge from-layer="1513" from-port="0" to-layer="1514" to-port="0" />
		<edge from-layer="1514" from-port="1" to-layer="1516" to-port="0" />
		<edge from-layer="1514" from-port="1" to-layer="1523" to-port="0" />
		<edge from-layer="1515" from-port="0" to-layer="1522" to-port="0" />
		<edge from-layer="1515" from-port="0" to-layer="1521" to-port="0" />
		<edge from-layer="1516" from-port="1" to-layer="1522" to-port="1" />
		<edge from-layer="1517" from-port="1" to-layer="1518" to-port="0" />
		<edge from-layer="1518" from-port="1" to-layer="1520" to-port="0" />
		<edge from-layer="1519" from-port="0" to-layer="1520" to-port="1" />
		<edge from-layer="1520" from-port="2" to-layer="1521" to-port="1" />
		<edge from-layer="1521" from-port="2" to-layer="1522" to-port="2" />
		<edge from-layer="1522" from-port="3" to-layer="1523" to-port="1" />
		<edge from-layer="1523" from-port="2" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1526" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1529" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="0" />
		<edge from-layer="1528" from-port="1" to-layer="1529" to-port="1" />
		<edge from-layer="1529" from-port="2" to-layer="1532" to-port="0" />
		<edge from-layer="1530" from-port="0" to-layer="1531" to-port="0" />
		<edge from-layer="1531" from-port="1" to-layer="1532" to-port="1" />
		<edge from-layer="1532" from-port="2" to-layer="1533" to-port="0" />
		<edge from-layer="1533" from-port="1" to-layer="1536" to-port="0" />
		<edge from-layer="1534" from-port="0" to-layer="1535" to-port="0" />
		<edge from-layer="1535" from-port="1" to-layer="1536" to-port="1" />
		<edge from-layer="1536" from-port="2" to-layer="1539" to-port="0" />
		<edge from-layer="1537" from-port="0" to-layer="1538" to-port="0" />
		<edge from-layer="1538" from-port="1" to-layer="1539" to-port="1" />
		<edge from-layer="1539" from-port="2" to-layer="1540" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1541" to-port="1" />
		<edge from-layer="1541" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1541" from-port="2" to-layer="1552" to-port="0" />
		<edge from-layer="1542" from-port="1" to-layer="1609" to-port="0" />
		<edge from-layer="1543" from-port="0" to-layer="1544" to-port="0" />
		<edge from-layer="1544" from-port="1" to-layer="1545" to-port="0" />
		<edge from-layer="1545" from-port="1" to-layer="1547" to-port="0" />
		<edge from-layer="1546" from-port="0" to-layer="1547" to-port="1" />
		<edge from-layer="1547" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1548" from-port="0" to-layer="1550" to-port="1" />
		<edge from-layer="1549" from-port="0" to-layer="1551" to-port="1" />
		<edge from-layer="1549" from-port="0" to-layer="1550" to-port="2" />
		<edge from-layer="1550" from-port="3" to-layer="1551" to-port="0" />
		<edge from-layer="1551" from-port="2" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1556" to-port="0" />
		<edge from-layer="1553" from-port="0" to-layer="1554" to-port="0" />
		<edge from-layer="1554" from-port="1" to-layer="1555" to-port="0" />
		<edge from-layer="1555" from-port="1" to-layer="1556" to-port="1" />
		<edge from-layer="1556" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1557" from-port="0" to-layer="1558" to-port="0" />
		<edge from-layer="1558" from-port="1" to-layer="1559" to-port="0" />
		<edge from-layer="1559" from-port="1" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1563" to-port="0" />
		<edge from-layer="1562" from-port="0" to-layer="1563" to-port="1" />
		<edge from-layer="1563" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1564" from-port="0" to-layer="1565" to-port="0" />
		<edge from-layer="1565" from-port="1" to-layer="1567" to-port="0" />
		<edge from-layer="1565" from-port="1" to-layer="1580" to-port="0" />
		<edge from-layer="1566" from-port="0" to-layer="1572" to-port="1" />
		<edge from-layer="1566" from-port="0" to-layer="1579" to-port="0" />
		<edge from-layer="1567" from-port="1" to-layer="1578" to-port="0" />
		<edge from-layer="1567" from-port="1" to-layer="1570" to-port="0" />
		<edge from-layer="1568" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="1569" from-port="0" to-layer="1571" to-port="1" />
		<edge from-layer="1569" from-port="0" to-layer="1570" to-port="2" />
		<edge from-layer="1570" from-port="3" to-layer="1571" to-port="0" />
		<edge from-layer="1571" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1572" from-port="2" to-layer="1579" to-port="1" />
		<edge from-layer="1573" from-port="0" to-layer="1579" to-port="2" />
		<edge from-layer="1574" from-port="0" to-layer="1578" to-port="1" />
		<edge from-layer="1575" from-port="0" to-layer="1578" to-port="2" />
		<edge from-layer="1576" from-port="0" to-layer="1578" to-port="3" />
		<edge from-layer="1577" from-port="0" to-layer="1578" to-port="4" />
		<edge from-layer="1578" from-port="5" to-layer="1579" to-port="3" />
		<edge from-layer="1579" from-port="4" to-layer="1580" to-port="1" />
		<edge from-layer="1580" from-port="2" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1581" from-port="2" to-layer="1593" to-port="0" />
		<edge from-layer="1582" from-port="0" to-layer="1583" to-port="0" />
		<edge from-layer="1583" from-port="1" to-layer="1592" to-port="0" />
		<edge from-layer="1583" from-port="1" to-layer="1585" to-port="0" />
		<edge from-layer="1584" from-port="0" to-layer="1590" to-port="0" />
		<edge from-layer="1584" from-port="0" to-layer="1591" to-port="0" />
		<edge from-layer="1585" from-port="1" to-layer="1591" to-port="1" />
		<edge from-layer="1586" from-port="1" to-layer="1587" to-port="0" />
		<edge from-layer="1587" from-port="1" to-layer="1589" to-port="0" />
		<edge from-layer="1588" from-port="0" to-layer="1589" to-port="1" />
		<edge from-layer="1589" from-port="2" to-layer="1590" to-port="1" />
		<edge from-layer="1590" from-port="2" to-layer="1591" to-port="2" />
		<edge from-layer="1591" from-port="3" to-layer="1592" to-port="1" />
		<edge from-layer="1592" from-port="2" to-layer="1593" to-port="1" />
		<edge from-layer="1593" from-port="2" to-layer="1595" to-port="0" />
		<edge from-layer="1594" from-port="0" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1597" to-port="0" />
		<edge from-layer="1597" from-port="1" to-layer="1598" to-port="1" />
		<edge from-layer="1598" from-port="2" to-layer="1601" to-port="0" />
		<edge from-layer="1599" from-port="0" to-layer="1600" to-port="0" />
		<edge from-layer="1600" from-port="1" to-layer="1601" to-port="1" />
		<edge from-layer="1601" from-port="2" to-layer="1602" to-port="0" />
		<edge from-layer="1602" from-port="1" to-layer="1605" to-port="0" />
		<edge from-layer="1603" from-port="0" to-layer="1604" to-port="0" />
		<edge from-layer="1604" from-port="1" to-layer="1605" to-port="1" />
		<edge from-layer="1605" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="1606" from-port="0" to-layer="1607" to-port="0" />
		<edge from-layer="1607" from-port="1" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1609" to-port="1" />
		<edge from-layer="1609" from-port="2" to-layer="1610" to-port="1" />
		<edge from-layer="1610" from-port="2" to-layer="1620" to-port="0" />
		<edge from-layer="1611" from-port="0" to-layer="1612" to-port="0" />
		<edge from-layer="1612" from-port="1" to-layer="1613" to-port="0" />
		<edge from-layer="1613" from-port="1" to-layer="1615" to-port="0" />
		<edge from-layer="1614" from-port="0" to-layer="1615" to-port="1" />
		<edge from-layer="1615" from-port="2" to-layer="1618" to-port="0" />
		<edge from-layer="1616" from-port="0" to-layer="1618" to-port="1" />
		<edge from-layer="1617" from-port="0" to-layer="1618" to-port="2" />
		<edge from-layer="1617" from-port="0" to-layer="1619" to-port="1" />
		<edge from-layer="1618" from-port="3" to-layer="1619" to-port="0" />
		<edge from-layer="1619" from-port="2" to-layer="1620" to-port="1" />
		<edge from-layer="1620" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="0" />
		<edge from-layer="1622" from-port="1" to-layer="1623" to-port="0" />
		<edge from-layer="1623" from-port="1" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1628" to-port="0" />
		<edge from-layer="1625" from-port="0" to-layer="1626" to-port="0" />
		<edge from-layer="1626" from-port="1" to-layer="1627" to-port="0" />
		<edge from-layer="1627" from-port="1" to-layer="1628" to-port="1" />
		<edge from-layer="1628" from-port="2" to-layer="1631" to-port="0" />
		<edge from-layer="1628" from-port="2" to-layer="1637" to-port="0" />
		<edge from-layer="1629" from-port="0" to-layer="1630" to-port="0" />
		<edge from-layer="1630" from-port="1" to-layer="1631" to-port="1" />
		<edge from-layer="1631" from-port="2" to-layer="1634" to-port="0" />
		<edge from-layer="1632" from-port="0" to-layer="1633" to-port="0" />
		<edge from-layer="1633" from-port="1" to-layer="1634" to-port="1" />
		<edge from-layer="1634" from-port="2" to-layer="1643" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1636" to-port="0" />
		<edge from-layer="1636" from-port="1" to-layer="1637" to-port="1" />
		<edge from-layer="1637" from-port="2" to-layer="1640" to-port="0" />
		<edge from-layer="1638" from-port="0" to-layer="1639" to-port="0" />
		<edge from-layer="1639" from-port="1" to-layer="1640" to-port="1" />
		<edge from-layer="1640" from-port="2" to-layer="1641" to-port="0" />
		<edge from-layer="1641" from-port="1" to-layer="1642" to-port="0" />
		<edge from-layer="1642" from-port="2" to-layer="1643" to-port="1" />
		<edge from-layer="1643" from-port="2" to-layer="1645" to-port="0" />
		<edge from-layer="1644" from-port="0" to-layer="1645" to-port="1" />
		<edge from-layer="1645" from-port="2" to-layer="1646" to-port="3" />
		<edge from-layer="1646" from-port="4" to-layer="1647" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
